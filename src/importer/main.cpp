#include <CLI/CLI.hpp>

#include "lukao/importer/site_commands.h"
#include "lukao/importer/terrain_commands.h"

namespace lukao {
namespace {

void declare_program(CLI::App& app, Commands& commands) {
    app.name("lukao site");
    app.description("Build and check test sites.");
    app.footer("Example:\n  lukao site check my-site");
    add_site_commands(app, commands);
    add_terrain_commands(app, commands);
    add_aerial_command(app, commands);
}

}  // namespace
}  // namespace lukao

int main(int argc, char** argv) {
    return lukao::Commands::run_program(lukao::declare_program, argc, argv);
}
