#include <nlohmann/json.hpp>

#include "lukao/bot/room_bots.h"
#include "lukao/cli/commands.h"
#include "lukao/cli/content_flags.h"
#include "lukao/cli/data_flags.h"
#include "lukao/cli/link_flags.h"
#include "lukao/files/solo_folder.h"

namespace lukao {
namespace {

struct SoloFlags {
    SoloFolderSettings settings;
    std::filesystem::path out;
    bool json = false;
};

Result<> run_solo(const SoloFlags& flags) {
    return write_solo_folder(flags.settings, flags.out).map([&](const SoloReport& report) {
        if (flags.json) {
            fmt::print("{}\n", nlohmann::json{{"files", report.files}, {"bytes", report.bytes}}.dump());
        } else {
            fmt::print("Wrote {} files ({} kB) to {}. Any web host can serve them, under any path.\n",
                       report.files, report.bytes / 1000, flags.out.string());
        }
    });
}

}  // namespace

void add_solo_command(CLI::App& app, Commands& commands) {
    const auto flags = std::make_shared<SoloFlags>();
    CLI::App& command = commands.add(app, "solo", "Write a static web site on which to drive with no server",
                                     "lukao solo --out public", [flags] { return run_solo(*flags); });
    command.add_option("--out", flags->out, "A new folder, or one that this has written before")
        ->type_name("DIR")
        ->check(named_folder())
        ->required();
    command.add_option("--bots", flags->settings.bots, "Bots beside the learner (default: 5)")
        ->type_name("N")
        ->check(between(0, most_bots));
    add_content_flags(command, flags->settings.content);
    add_voice_flag(command, flags->settings.recordings);
    command.add_flag("--json", flags->json, "Print what was written as JSON");
}

}  // namespace lukao
