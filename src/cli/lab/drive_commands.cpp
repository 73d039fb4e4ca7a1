#include <algorithm>
#include <memory>

#include "lukao/cli/lab/lab_commands.h"
#include "lukao/files/file.h"
#include "lukao/lab/csv_output.h"
#include "lukao/lab/score_rows.h"

namespace lukao {
namespace {

struct ReckonOptions : LabOptions {
    lab::ReckonTrial trial;
    std::string model;
    std::filesystem::path predictions;
    std::optional<double> clock_error_ms;
    bool no_common_clock = false;
};

struct CodecOptions : LabOptions {
    lab::CodecTrial trial;
    bool threshold = false;
};

Result<> write_predictions(const ReckonOptions& options, const LabInputs& inputs) {
    if (options.drive_files.size() > 1) {
        return bad_input("--predictions takes one drive, and {} were given", options.drive_files.size());
    }
    if (std::error_code ignored;
        !options.drive_files.empty() &&
        std::filesystem::equivalent(options.predictions, options.drive_files[0], ignored)) {
        return bad_input("--predictions {} would overwrite the drive itself", options.predictions.string());
    }
    const auto model = options.model.empty()
                           ? sync::Model::adaptive
                           : static_cast<sync::Model>(std::ranges::find(sync::model_names, options.model) -
                                                      sync::model_names.begin());
    return write_file(options.predictions, lab::predictions_csv(inputs.drives.front(), model, options.trial));
}

Result<lab::Row> score_model(const ReckonOptions& options, const LabInputs& inputs, sync::Model model) {
    const Result<lab::ReckonScore> score = lab::score_reckoning(inputs.drives, model, options.trial);
    if (!score) {
        return error_of(score);
    }
    if (!options.link.given() && !options.clock_error_ms && !options.no_common_clock) {
        return lab::row_of(*score);
    }
    const lab::ExportTrial trial{options.trial.interval_s, inputs.link,
                                 options.clock_error_ms.value_or(0.0) / 1000.0, !options.no_common_clock};
    return lab::score_exports(inputs.drives, model, trial).map([&](const lab::ExportErrors& errors) {
        return lab::joined(lab::row_of(*score), lab::row_of(errors));
    });
}

Result<> run_reckon(const ReckonOptions& options) {
    const Result<LabInputs> inputs = load_lab_inputs(options);
    if (!inputs) {
        return error_of(inputs);
    }
    nlohmann::json json{{"interval_s", options.trial.interval_s}, {"horizon_s", options.trial.horizon_s}};
    std::vector<lab::Row> rows;
    for (std::size_t index = 0; index < sync::model_names.size(); ++index) {
        const auto model = static_cast<sync::Model>(index);
        const Result<lab::Row> row = score_model(options, *inputs, model);
        if (!row) {
            return error_of(row);
        }
        json["models"][sync::model_names[index]] = lab::as_json(*row);
        rows.push_back(lab::joined(lab::row_of(model), *row));
    }
    const Result<> written = options.predictions.empty() ? Result<>() : write_predictions(options, *inputs);
    return written.map([&] { print_lab_result(options.json, json, lab::as_table(rows)); });
}

Result<> run_codec(const CodecOptions& options) {
    const Result<LabInputs> inputs = load_lab_inputs(options);
    if (!inputs) {
        return error_of(inputs);
    }
    lab::CodecTrial trial = options.trial;
    trial.link = inputs->link;
    trial.policy = options.threshold ? sync::Policy::threshold : sync::Policy::fixed_rate;
    return lab::score_codec(inputs->drives, trial).map([&](const lab::CodecScore& score) {
        const lab::Row row = lab::row_of(score);
        print_lab_result(options.json, lab::as_json(row), lab::as_list(row));
    });
}

void add_interval_option(CLI::App& command, double& interval_s) {
    command.add_option("--interval", interval_s, "Seconds between updates")
        ->check(between(0.001, 60.0))
        ->capture_default_str();
}

void add_reckon_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<ReckonOptions>();
    CLI::App& command = commands.add(lab, "reckon", "Score the dead-reckoning models on drives",
                                     "lukao lab reckon drive.csv --interval 0.2 --horizon 1",
                                     [options] { return run_reckon(*options); });
    options->add_drives_to(command);
    add_interval_option(command, options->trial.interval_s);
    command.add_option("--horizon", options->trial.horizon_s, "Seconds to look ahead")
        ->check(between(0.0, 60.0))
        ->capture_default_str();
    command.add_option("--predictions", options->predictions, "Save t_sent,t,x,y,z for every update")
        ->type_name("FILE");
    command.add_option("--model", options->model, "Whose predictions to save (default: adaptive)")
        ->check(CLI::IsMember(std::vector<std::string>(sync::model_names.begin(), sync::model_names.end())));
    command
        .add_option("--clock-error-ms", options->clock_error_ms,
                    "How far a receiver's clock is ahead. This or a link flag adds the export errors")
        ->check(between(-60000.0, 60000.0));
    command.add_flag("--no-common-clock", options->no_common_clock,
                     "The receiver takes each update to be new when it arrives");
    options->add_to(command);
}

void add_codec_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<CodecOptions>();
    CLI::App& command = commands.add(lab, "codec", "Count the bytes that sending drives takes",
                                     "lukao lab codec drive.csv --interval 0.1 --link wan",
                                     [options] { return run_codec(*options); });
    options->add_drives_to(command);
    add_interval_option(command, options->trial.interval_s);
    command.add_option("--cars", options->trial.cars, "Cars in each packet, spread along the drive")
        ->check(between(1, 1000))
        ->capture_default_str();
    command.add_flag("--threshold", options->threshold, "Send only when the error passes 5 cm or 2 degrees");
    options->add_to(command);
}

}  // namespace

void add_lab_drive_commands(CLI::App& lab, Commands& commands) {
    add_reckon_command(lab, commands);
    add_codec_command(lab, commands);
}

}  // namespace lukao
