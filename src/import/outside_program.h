#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/files/work_folder.h"

namespace lukao {

/// Runs a program on the PATH, with no shell and an empty environment, and gives its exit status. All that it
/// prints goes into `log`.
Result<int> run_program(std::vector<std::string> command, const std::filesystem::path& log);

}  // namespace lukao
