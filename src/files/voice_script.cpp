#include "lukao/files/voice_script.h"

#include <array>
#include <cctype>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "lukao/exam/phrases.h"
#include "lukao/files/file.h"
#include "lukao/protocol/session.h"

namespace lukao {
namespace {

/// The length of the space or punctuation mark that the text begins with, or 0.
std::size_t mark_length(std::string_view text) {
    constexpr auto wide_marks = std::to_array<std::string_view>(
        {"，", "。", "、", "：", "；", "！", "？", "（", "）", "“", "”", "’", "　"});
    for (const std::string_view mark : wide_marks) {
        if (text.starts_with(mark)) {
            return mark.size();
        }
    }
    const auto first = static_cast<unsigned char>(text.front());
    return first < 0x80 && std::isalnum(first) == 0 ? 1 : 0;
}

/// A list of texts, or an object of them.
Result<> add_phrase_file(const std::filesystem::path& file, std::vector<Text>& texts) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return error_of(bytes);
    }
    for (const nlohmann::json& text : nlohmann::json::parse(*bytes, nullptr, false)) {
        const auto has = [&](const char* key) {
            return text.contains(key) && text[key].is_string();
        };
        if (!has("zh") || !has("en")) {
            return bad_input(R"({}: each phrase must be like {{"zh": "停车", "en": "Stop"}})", file.string());
        }
        texts.push_back({text["zh"].get<std::string>(), text["en"].get<std::string>()});
    }
    return {};
}

std::set<std::filesystem::path> phrase_files() {
    std::set<std::filesystem::path> files;
    std::error_code error;
    for (const auto& area : std::filesystem::directory_iterator(resource_folder() / "content", error)) {
        if (std::filesystem::exists(area.path() / "phrases.json", error)) {
            files.insert(area.path() / "phrases.json");
        }
    }
    return files;
}

}  // namespace

Result<std::vector<Phrase>> load_voice_script(const Content& content) {
    std::vector<Text> texts = phrases_of(content.rules);
    const std::vector<Text> on_road = phrases_of(content.road_rules);
    texts.insert(texts.end(), on_road.begin(), on_road.end());
    for (std::size_t reason = 0; reason < enum_names<VoidReason>.size(); ++reason) {
        texts.push_back(explain(static_cast<VoidReason>(reason)));
    }
    for (const std::filesystem::path& file : phrase_files()) {
        if (const Result<> added = add_phrase_file(file, texts); !added) {
            return error_of(added);
        }
    }

    std::vector<Phrase> script;
    std::set<std::string> seen;
    for (const Language language : {Language::zh, Language::en}) {
        for (const Text& text : texts) {
            if (!bare_words(text.in(language)).empty() && seen.insert(text.in(language)).second) {
                script.push_back({language, text.in(language)});
            }
        }
    }
    return script;
}

std::string clip_name(std::string_view words) {
    constexpr std::string_view unfit = "\\/:*?\"<>|\t\r\n ";
    while (!words.empty() && mark_length(words) > 0) {
        words.remove_prefix(mark_length(words));
    }
    std::string name;
    for (const char letter : words) {
        if (unfit.find(letter) == std::string_view::npos) {
            name += letter;
        } else if (!name.ends_with(' ')) {
            name += ' ';
        }
    }
    name.erase(name.find_last_not_of(" .") + 1);
    return name;
}

std::string bare_words(std::string_view words) {
    std::string bare;
    while (!words.empty()) {
        const std::size_t mark = mark_length(words);
        if (mark == 0) {
            bare += static_cast<char>(std::tolower(static_cast<unsigned char>(words.front())));
        }
        words.remove_prefix(mark == 0 ? 1 : mark);
    }
    return bare;
}

}  // namespace lukao
