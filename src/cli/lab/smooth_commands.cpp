#include <memory>

#include "lukao/cli/lab/lab_commands.h"
#include "lukao/lab/csv_output.h"
#include "lukao/lab/made_drives.h"
#include "lukao/lab/score_rows.h"

namespace lukao {
namespace {

struct SmoothOptions : LabOptions {
    std::optional<int> state_hz;
    double shove_m = 0.0;
};

struct ExportOptions : LabOptions {
    std::filesystem::path folder;
    int state_hz = 10;
    double seconds = 3600.0;
};

/// The bot never passes 20 km/h in the yard, which would flatter every scheme, so a faster drive joins its.
Result<LabInputs> load_smoothness_inputs(const LabOptions& options) {
    Result<LabInputs> inputs = load_lab_inputs(options);
    if (inputs && options.drive_files.empty()) {
        inputs->drives.push_back(lab::road_drive());
    }
    return inputs;
}

Result<> run_smooth(const SmoothOptions& options) {
    const Result<LabInputs> inputs = load_smoothness_inputs(options);
    if (!inputs) {
        return error_of(inputs);
    }
    lab::SmoothGrid grid;
    if (options.state_hz) {
        grid.states_hz = {static_cast<double>(*options.state_hz)};
    }
    if (options.state_hz || options.link.sets_round_trip()) {
        grid.round_trips_s = {2.0 * inputs->link.delay_s};
    }
    nlohmann::json json = nlohmann::json::array();
    std::vector<lab::Row> rows;
    for (lab::SmoothTrial& trial : lab::smooth_trials(inputs->link, grid)) {
        trial.shove_m = options.shove_m;
        const Result<lab::SmoothScore> score = lab::score_smoothness(inputs->drives, trial);
        if (!score) {
            return error_of(score);
        }
        rows.push_back(lab::row_of(trial, *score));
        json.push_back(lab::as_json(rows.back()));
    }
    print_lab_result(options.json, json, lab::as_table(rows));
    return {};
}

Result<> run_export(const ExportOptions& options) {
    const Result<LabInputs> inputs = load_smoothness_inputs(options);
    if (!inputs) {
        return error_of(inputs);
    }
    const lab::SmoothTrial trial{.state_hz = static_cast<double>(options.state_hz), .link = inputs->link};
    return lab::export_trial(options.folder, inputs->drives, trial, options.seconds).map([&] {
        const std::size_t count = inputs->drives.size();
        print_lab_result(options.json, {{"folder", options.folder.string()}, {"drives", count}},
                         fmt::format("Wrote the link and {} drives to {}\n", count, options.folder.string()));
    });
}

void add_smooth_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<SmoothOptions>();
    CLI::App& command = commands.add(
        lab, "smooth", "Compare four ways to draw cars, at 3, 2 and 1 Hz under round trips of 1, 2 and 3 s",
        "lukao lab smooth --loss 0.05\n  lukao lab smooth --link wan --state-hz 10",
        [options] { return run_smooth(*options); });
    options->add_drives_to(command);
    command.add_option("--state-hz", options->state_hz, "Try only this rate, at the link's own round trip")
        ->check(between(1, 60));
    command.add_option("--shove-m", options->shove_m, "Halfway, the server shoves the car this far sideways")
        ->check(between(0.0, 10.0));
    options->add_to(command);
}

void add_export_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<ExportOptions>();
    CLI::App& command =
        commands.add(lab, "export", "Save drives and a link as CSV, to try other software on",
                     "lukao lab export --link wan --out trial", [options] { return run_export(*options); });
    options->add_drives_to(command);
    command.add_option("--out", options->folder, "The folder to write to")->type_name("DIR")->required();
    command.add_option("--state-hz", options->state_hz, "Updates each second")
        ->check(between(1, 60))
        ->capture_default_str();
    command.add_option("--seconds", options->seconds, "How much of the link to save")
        ->check(between(1.0, 86400.0))
        ->capture_default_str();
    options->add_to(command);
}

}  // namespace

void add_lab_smooth_commands(CLI::App& lab, Commands& commands) {
    add_smooth_command(lab, commands);
    add_export_command(lab, commands);
}

}  // namespace lukao
