#pragma once

#include <CLI/App.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "lukao/cli/commands.h"
#include "lukao/cli/link_flags.h"
#include "lukao/lab/drive.h"

// What the commands under `lukao lab` share.

namespace lukao {

struct LabOptions {
    std::vector<std::filesystem::path> drive_files;
    LinkFlags link;
    bool json = false;

    /// Declares the link flags and --json.
    void add_to(CLI::App& command);
    void add_drives_to(CLI::App& command);
};

/// What a trial on drives starts from.
struct LabInputs {
    std::vector<lab::Drive> drives;
    sync::LinkSettings link;
};

Result<LabInputs> load_lab_inputs(const LabOptions& options);

/// Prints one form of a result or the other.
void print_lab_result(bool as_json, const nlohmann::json& json, const std::string& text);

void add_lab_drive_commands(CLI::App& lab, Commands& commands);
void add_lab_time_commands(CLI::App& lab, Commands& commands);
void add_lab_node_command(CLI::App& lab, Commands& commands);
void add_lab_smooth_commands(CLI::App& lab, Commands& commands);
void add_lab_report_command(CLI::App& lab, Commands& commands);

}  // namespace lukao
