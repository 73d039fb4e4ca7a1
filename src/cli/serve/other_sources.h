#pragma once

#include <CLI/App.hpp>
#include <filesystem>

#include "lukao/data/result.h"

namespace lukao {

/// Gives each flag that the command line left out, such as --https-port, the value of LUKAO_HTTPS_PORT, or
/// else of `https_port` in the TOML file, if one is named. Paths in the file start from its own folder.
Result<> fill_in_flags(CLI::App& command, const std::filesystem::path& file);

}  // namespace lukao
