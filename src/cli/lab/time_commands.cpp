#include <memory>

#include "lukao/cli/lab/lab_commands.h"
#include "lukao/lab/score_rows.h"

namespace lukao {
namespace {

struct ClockOptions : LabOptions {
    double drift_ppm = 100.0;
    double seconds = 3600.0;
    double timer_ms = 0.0;
    double accuracy_ms = 1000.0 * sync::ClockSettings{}.accuracy_s;
};

struct ElectOptions : LabOptions {
    lab::ElectionTrial trial;
};

Result<> run_clock(const ClockOptions& options) {
    const Result<sync::LinkSettings> link = options.link.settings();
    if (!link) {
        return error_of(link);
    }
    const lab::ClockTrial trial{
        .oscillator = {.drift = options.drift_ppm * 1e-6, .tick_s = options.timer_ms / 1000.0},
        .link = *link,
        .clock = {.accuracy_s = options.accuracy_ms / 1000.0},
        .duration_s = options.seconds,
    };
    const Result<lab::ClockScore> score = lab::score_clock(trial);
    if (!score) {
        return error_of(score);
    }

    const lab::Row totals = lab::row_of(*score);
    nlohmann::json json = lab::as_json(totals);
    std::vector<lab::Row> rows;
    const auto add = [&](std::string_view key, std::string_view name, const lab::ErrorSpread& spread) {
        json[key] = lab::as_json(lab::row_of(spread));
        rows.push_back(lab::joined({lab::label("", name, "")}, lab::row_of(spread)));
    };
    add("raw", "The bare exchange", score->raw);
    add("filtered", "The clock", score->filtered);
    if (const std::optional<lab::ErrorSpread> joining = lab::score_joining(trial)) {
        add("joining", "New clients, after 2 s", *joining);
    }
    print_lab_result(options.json, json, lab::as_table(rows) + "\n" + lab::as_list(totals));
    return {};
}

Result<> run_elect(const ElectOptions& options) {
    const Result<sync::LinkSettings> link = options.link.settings();
    if (!link) {
        return error_of(link);
    }
    lab::ElectionTrial trial = options.trial;
    trial.link = *link;
    return lab::score_election(trial).map([&](const lab::ElectionScore& score) {
        const lab::Row row = lab::row_of(score);
        print_lab_result(options.json, lab::as_json(row), lab::as_list(row));
    });
}

void add_clock_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<ClockOptions>();
    CLI::App& command = commands.add(lab, "clock", "Score a clock that follows a time base across a link",
                                     "lukao lab clock --link wan --drift-ppm 100 --seconds 3600",
                                     [options] { return run_clock(*options); });
    command.add_option("--drift-ppm", options->drift_ppm, "How fast the follower's oscillator gains")
        ->check(between(-10000.0, 10000.0))
        ->capture_default_str();
    command.add_option("--seconds", options->seconds, "Simulated time; the first 30 s are not scored")
        ->check(between(lab::settling_s + 1.0, 86400.0))
        ->capture_default_str();
    command.add_option("--timer-ms", options->timer_ms, "The step of the follower's timer, such as 15.6")
        ->check(between(0.0, 20.0));
    command.add_option("--accuracy-ms", options->accuracy_ms, "The accuracy that sets the interval")
        ->check(between(0.001, 1000.0))
        ->capture_default_str();
    options->add_to(command);
}

void add_elect_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<ElectOptions>();
    CLI::App& command =
        commands.add(lab, "elect", "Have simulated nodes elect a time base, and kill it halfway",
                     "lukao lab elect --nodes 16 --link lan", [options] { return run_elect(*options); });
    command.add_option("--nodes", options->trial.nodes, "Their clocks are within 100 ppm of true")
        ->check(between(2, 256))
        ->capture_default_str();
    command
        .add_option("--seconds", options->trial.duration_s, "Simulated time; the first 30 s are not scored")
        ->check(between(70.0, 86400.0))
        ->capture_default_str();
    options->add_to(command);
}

}  // namespace

void add_lab_time_commands(CLI::App& lab, Commands& commands) {
    add_clock_command(lab, commands);
    add_elect_command(lab, commands);
}

}  // namespace lukao
