#pragma once

#include "lukao/cli/commands.h"

namespace lukao {

/// `height` and `terrain`.
void add_terrain_commands(CLI::App& app, Commands& commands);
void add_aerial_command(CLI::App& app, Commands& commands);

}  // namespace lukao
