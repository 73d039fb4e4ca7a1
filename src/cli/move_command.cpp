#include "lukao/store/move.h"

#include <nlohmann/json.hpp>

#include "lukao/cli/commands.h"
#include "lukao/cli/data_flags.h"

namespace lukao {
namespace {

struct MoveFlags {
    std::filesystem::path data;
    std::string url;
    bool json = false;
};

Result<> run_move(const MoveFlags& flags) {
    std::int64_t attempts = 0;
    std::int64_t accounts = 0;
    const auto copied = [&](const std::string& table, std::int64_t rows) {
        fmt::print(stderr, "{}: {} rows\n", table, rows);
        attempts = table == "attempts" ? rows : attempts;
        accounts = table == "accounts" ? rows : accounts;
    };
    return move_to_postgres(flags.data, flags.url, copied).map([&] {
        if (flags.json) {
            fmt::print("{}\n", nlohmann::json{{"attempts", attempts}, {"accounts", accounts}}.dump());
        } else {
            fmt::print(
                "Moved {} attempts and {} accounts. Serve with --database from now on; {} keeps its copy.\n",
                attempts, accounts, flags.data.string());
        }
    });
}

}  // namespace

void add_move_command(CLI::App& app, Commands& commands) {
    const auto flags = std::make_shared<MoveFlags>();
    CLI::App& command = commands.add(
        app, "move", "Move a data folder into PostgreSQL, once its server has stopped",
        "lukao move --data lukao-data --database postgresql:///lukao", [flags] { return run_move(*flags); });
    add_data_flag(command, flags->data);
    command.add_option("--database", flags->url, "A postgresql:// address of an empty database")
        ->type_name("URL")
        ->check([](const std::string& url) { return std::string(url.empty() ? "name a database" : ""); })
        ->required();
    command.add_flag("--json", flags->json, "Print what was moved as JSON");
}

}  // namespace lukao
