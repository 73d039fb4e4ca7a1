#include "lukao/store/backup.h"

#include <nlohmann/json.hpp>

#include "lukao/cli/commands.h"
#include "lukao/cli/data_flags.h"

namespace lukao {
namespace {

struct BackupFlags {
    std::filesystem::path data = default_data_folder;
    std::filesystem::path out;
    bool json = false;
};

Result<> run_backup(const BackupFlags& flags) {
    const Result<BackupReport> report = back_up(flags.data, flags.out);
    if (!report) {
        return error_of(report);
    }
    if (flags.json) {
        fmt::print("{}\n", nlohmann::json{{"attempts", report->attempts}, {"bytes", report->bytes}}.dump());
    } else {
        fmt::print("Copied {0} attempt{1} ({2} kB) to {3}\nTo use the copy: lukao serve --data {3}\n",
                   report->attempts, report->attempts == 1 ? "" : "s", report->bytes / 1000,
                   flags.out.string());
    }
    return {};
}

}  // namespace

void add_backup_command(CLI::App& app, Commands& commands) {
    const auto flags = std::make_shared<BackupFlags>();
    CLI::App& command = commands.add(app, "backup", "Copy a data folder, even while it is being served",
                                     "lukao backup --data lukao-data --out backups/monday",
                                     [flags] { return run_backup(*flags); });
    add_data_flag(command, flags->data);
    command.add_option("--out", flags->out, "A new folder for the copy")
        ->type_name("DIR")
        ->check(named_folder())
        ->required();
    command.add_flag("--json", flags->json, "Print what was copied as JSON");
}

}  // namespace lukao
