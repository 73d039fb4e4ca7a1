#pragma once

#include <CLI/App.hpp>
#include <filesystem>
#include <string>

namespace lukao {

inline constexpr std::string_view default_data_folder = "lukao-data";

inline CLI::Validator named_folder() {
    return {[](const std::string& path) { return std::string(path.empty() ? "name a folder" : ""); }, ""};
}

inline void add_data_flag(CLI::App& command, std::filesystem::path& folder) {
    folder = default_data_folder;
    command.add_option("--data", folder, "The data folder, where results are kept (default: ./lukao-data)")
        ->type_name("DIR")
        ->check(named_folder());
}

}  // namespace lukao
