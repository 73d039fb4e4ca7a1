#include <fmt/format.h>

#include <memory>

#include "lukao/cli/commands.h"
#include "lukao/cli/marks_output.h"
#include "lukao/exam/drive_log.h"
#include "lukao/exam/judge.h"
#include "lukao/files/content_files.h"
#include "lukao/files/file.h"

namespace lukao {
namespace {

constexpr const char* yard_items = "bay, parallel, s-curve, right-angle or hill";

struct JudgeOptions {
    std::string drive;
    std::string item;
    std::string car;
    std::filesystem::path rules;
    bool json = false;
};

void print_judgement(const Judgement& judgement, bool json) {
    std::vector<std::string> not_judged;
    not_judged.reserve(judgement.not_judged.size());
    for (const Rule* rule : judgement.not_judged) {
        not_judged.push_back(rule->id);
    }
    if (json) {
        nlohmann::json result = marks_as_json(judgement.marks);
        result["not_judged"] = not_judged;
        fmt::print("{}\n", result.dump(2));
        return;
    }
    print_marks(judgement.marks);
    fmt::print("\nNot judged, because the log lacks their signals:\n");
    for (const Rule* rule : judgement.not_judged) {
        fmt::print("  {:<10} {}\n", rule->clause, rule->title.en);
    }
}

Result<> run_judge(const JudgeOptions& options) {
    const std::optional<ItemKind> kind = from_name<ItemKind>(options.item);
    if (!kind || subject_of(*kind) != Subject::yard) {
        return bad_input(R"(--item must be {}, not "{}")", yard_items, options.item);
    }
    const Result<CarSpec> car = load_car(options.car);
    if (!car) {
        return error_of(car);
    }
    const Result<RuleBook> rules = load_yard_rules(options.rules);
    if (!rules) {
        return error_of(rules);
    }
    auto log = read_file(options.drive).and_then([&](const std::string& bytes) {
        return read_drive_log(bytes, options.drive);
    });
    if (!log) {
        return error_of(log);
    }
    print_judgement(judge_log(std::move(*log), *kind, *car, *rules), options.json);
    return {};
}

}  // namespace

void add_judge_command(CLI::App& app, Commands& commands) {
    const auto options = std::make_shared<JudgeOptions>();
    CLI::App& command = commands.add(
        app, "judge", "Score a drive recorded elsewhere, such as a training car's RTK log",
        "lukao judge drive.csv --item s-curve --car sedan-manual", [options] { return run_judge(*options); });
    command
        .add_option("drive", options->drive,
                    "CSV with t,x,y,yaw (s, m, rad; the middle of the rear axle, in the item's frame), and "
                    "optionally indicator and handbrake")
        ->required();
    command.add_option("--item", options->item, yard_items)->required();
    command.add_option("--car", options->car, "sedan-cvt, sedan-manual, or a TOML file")->required();
    command.add_option("--rules", options->rules, "A rule file (default: the national rules)")
        ->type_name("FILE");
    command.add_flag("--json", options->json, "Print JSON");
}

}  // namespace lukao
