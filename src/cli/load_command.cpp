#include <cstdio>
#include <nlohmann/json.hpp>

#include "lukao/cli/commands.h"
#include "lukao/cli/descriptors.h"
#include "lukao/cli/link_flags.h"
#include "lukao/load/load.h"

namespace lukao {
namespace {

struct LoadFlags {
    LoadSettings load;
    int subject = 2;
    bool json = false;
};

nlohmann::json load_json(const LoadReport& report) {
    return {
        {"connected", report.connected},
        {"dropped", report.dropped},
        {"trouble", report.trouble},
        {"ack_p50_ms", report.ack_p50_ms},
        {"ack_p99_ms", report.ack_p99_ms},
        {"down_bytes_per_s", report.down_bytes_per_s},
        {"up_bytes_per_s", report.up_bytes_per_s},
        {"up_messages_per_s", report.up_messages_per_s},
        {"near_error_p99_m", report.near_error_p99_m},
        {"share_examined", report.share_examined},
        {"corrections", report.corrections},
        {"attempts_saved", report.attempts_saved},
        {"generator_cpu", report.generator_cpu},
    };
}

void print_load(const LoadReport& report, int drivers) {
    fmt::print("Drivers             {} of {} connected, {} dropped\n", report.connected, drivers,
               report.dropped);
    if (!report.trouble.empty()) {
        fmt::print("First trouble       {:?}\n", report.trouble);
    }
    fmt::print("Being examined      {:.0f}% of the time; {} attempts saved\n", 100.0 * report.share_examined,
               report.attempts_saved);
    fmt::print("Inputs confirmed    half within {:.0f} ms, 99% within {:.0f} ms; {} corrections\n",
               report.ack_p50_ms, report.ack_p99_ms, report.corrections);
    fmt::print("Each driver         {:.0f} B/s down; {:.0f} B/s up in {:.1f} messages\n",
               report.down_bytes_per_s, report.up_bytes_per_s, report.up_messages_per_s);
    fmt::print("Cars within 50 m    99% drawn within {:.1f} cm\n", 100.0 * report.near_error_p99_m);
    fmt::print("This generator      {:.0f}% of a core\n", 100.0 * report.generator_cpu);
}

Result<> run_load_command(LoadFlags flags) {
    flags.load.subject = flags.subject == 2 ? Subject::yard : Subject::road;
    allow_many_connections();
    const auto tell = [](const std::string& line) {
        fmt::print(stderr, "{}\n", line);
    };
    return run_load(flags.load, tell).map([&](const LoadReport& report) {
        if (flags.json) {
            fmt::print("{}\n",
                       load_json(report).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        } else {
            print_load(report, flags.load.drivers);
        }
    });
}

}  // namespace

void add_load_command(CLI::App& app, Commands& commands) {
    const auto flags = std::make_shared<LoadFlags>();
    LoadSettings& load = flags->load;
    CLI::App& command = commands.add(
        app, "load", "Fill a server of your own with bots, which join as guests and leave records",
        "lukao load --url http://127.0.0.1:8080 --drivers 1000 --room-size 32 --seconds 60",
        [flags] { return run_load_command(*flags); });
    command.add_option("--url", load.url, "The server")->type_name("http://HOST:PORT")->required();
    command.add_option("--drivers", load.drivers, "How many (default: 32)")
        ->type_name("N")
        ->check(between(1, 20'000));
    command.add_option("--room-size", load.room_size, "Drivers in each room (default: 32)")
        ->type_name("N")
        ->check(between(1, most_drivers));
    command.add_option("--seconds", load.seconds, "How long to measure, once all have joined (default: 30)")
        ->type_name("S")
        ->check(between(1, 86'400));
    command.add_option("--subject", flags->subject, "2, in the yard (default), or 3, on the road")
        ->check(CLI::IsMember({2, 3}));
    command.add_option("--density", load.density, "Of traffic, from 0 to 1 (default: 0.5)")
        ->type_name("N")
        ->check(between(0, 1));
    command.add_flag("--collisions", load.collide, "The learners of a room are solid to each other");
    command.add_flag("--json", flags->json, "Print JSON");
}

}  // namespace lukao
