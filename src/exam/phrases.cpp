#include "lukao/exam/phrases.h"

#include <string>
#include <string_view>

namespace lukao {
namespace {

std::string with_points(std::string wording, int points) {
    constexpr std::string_view placeholder = "{points}";
    if (const std::size_t at = wording.find(placeholder); at != std::string::npos) {
        wording.replace(at, placeholder.size(), std::to_string(points));
    }
    return wording;
}

}  // namespace

Text deduction_of(const Prompts& prompts, int points) {
    return {with_points(prompts.deduction.zh, points), with_points(prompts.deduction.en, points)};
}

std::vector<Text> phrases_of(const RuleBook& book) {
    const Prompts& prompts = book.prompts;
    std::vector<Text> phrases{prompts.begin,     prompts.retake,    prompts.practice, prompts.passed,
                              prompts.failed,    prompts.wait,      prompts.proceed,  prompts.start_engine,
                              prompts.item_over, prompts.come_back, prompts.get_out};
    for (std::size_t index = 0; index < enum_names<ItemKind>.size(); ++index) {
        const auto kind = static_cast<ItemKind>(index);
        if (book.subject == Subject::yard && subject_of(kind) == Subject::yard) {
            phrases.push_back(title_of(kind));
        }
    }
    for (const auto& [kind, instruction] : prompts.instructions) {
        phrases.push_back(instruction);
    }
    for (const Question& question : book.questions) {
        phrases.push_back(question.text);
    }
    for (const Rule& rule : book.rules) {
        phrases.push_back(rule.title);
        phrases.push_back(deduction_of(prompts, rule.points));
    }
    // Each subject leaves the other's prompts empty.
    std::erase(phrases, Text{});
    return phrases;
}

}  // namespace lukao
