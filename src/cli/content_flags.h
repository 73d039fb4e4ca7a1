#pragma once

#include <CLI/App.hpp>

#include "lukao/files/content_files.h"

namespace lukao {

/// Adds --site, --rules and --car to a command.
inline void add_content_flags(CLI::App& command, ContentFiles& files) {
    command.add_option("--site", files.site, "A folder that holds site.toml (default: the built-in site)")
        ->type_name("DIR");
    command.add_option("--rules", files.rules, "A rule file, to replace the national rules of its subject")
        ->type_name("FILE");
    command.add_option("--car", files.cars, "A car file, to replace the built-in car of its class")
        ->type_name("FILE");
}

inline void add_voice_flag(CLI::App& command, std::filesystem::path& recordings) {
    command
        .add_option("--voice", recordings,
                    "A folder of the school's own recordings, each named after its words")
        ->type_name("DIR");
}

}  // namespace lukao
