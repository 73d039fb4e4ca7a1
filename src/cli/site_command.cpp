#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "lukao/cli/commands.h"
#include "lukao/files/file.h"

namespace lukao {
namespace {

/// Replaces this program with the one beside it, and so returns only on failure.
Result<> hand_over_to_importer(std::vector<std::string> words) {
    std::string program = importer_program();
    std::vector<char*> arguments{program.data()};
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    execv(program.c_str(), arguments.data());
    return failure("cannot run {}: {}; scripts/build makes it", program,
                   std::generic_category().message(errno));
}

}  // namespace

void add_site_command(CLI::App& app, Commands& commands) {
    CLI::App& command =
        commands.add(app, "site", "Build and check test sites", "lukao site check my-site",
                     [&app] { return hand_over_to_importer(app.get_subcommand("site")->remaining()); });
    // Everything after the word is the other program's to parse, --help included.
    command.prefix_command();
    command.set_help_flag();
}

}  // namespace lukao
