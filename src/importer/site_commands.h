#pragma once

#include "lukao/cli/commands.h"

namespace lukao {

void add_site_commands(CLI::App& app, Commands& commands);

}  // namespace lukao
