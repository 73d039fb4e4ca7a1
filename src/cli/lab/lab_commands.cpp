#include "lukao/cli/lab/lab_commands.h"

#include "lukao/lab/bot_drives.h"

namespace lukao {

void LabOptions::add_to(CLI::App& command) {
    link.add_to(command);
    command.add_flag("--json", json, "Print JSON");
}

void LabOptions::add_drives_to(CLI::App& command) {
    command
        .add_option("drives", drive_files,
                    "CSV files with columns t,x,y,z,vx,vy,vz,yaw (default: the bot's drives)")
        ->type_name("FILE");
}

Result<LabInputs> load_lab_inputs(const LabOptions& options) {
    const Result<sync::LinkSettings> link = options.link.settings();
    if (!link) {
        return error_of(link);
    }
    Result<std::vector<lab::Drive>> drives = lab::load_drives(options.drive_files);
    if (!drives) {
        return error_of(drives);
    }
    return LabInputs{std::move(*drives), *link};
}

void print_lab_result(bool as_json, const nlohmann::json& json, const std::string& text) {
    // A file's name need not be UTF-8.
    fmt::print("{}",
               as_json ? json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n" : text);
}

void add_lab_commands(CLI::App& app, Commands& commands) {
    CLI::App& lab = *app.add_subcommand("lab", "Measure the sync library");
    lab.footer("Example:\n  lukao lab report --out report");
    lab.require_subcommand(0, 1);
    add_lab_drive_commands(lab, commands);
    add_lab_time_commands(lab, commands);
    add_lab_node_command(lab, commands);
    add_lab_smooth_commands(lab, commands);
    add_lab_report_command(lab, commands);
}

}  // namespace lukao
