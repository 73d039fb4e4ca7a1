#pragma once

#include <filesystem>
#include <vector>

#include "lukao/lab/drive.h"

namespace lukao::lab {

/// The bot's yard test in each class of car, at every tick.
Result<std::vector<Drive>> bot_drives();

/// The drives in these files, or the bot's if there are none.
Result<std::vector<Drive>> load_drives(const std::vector<std::filesystem::path>& files);

}  // namespace lukao::lab
