// Usage: traffic_bench [SITE [MINUTES]]
// Gives the figures in docs/traffic.md, and fails if the warden saw an offence.

#include <fmt/format.h>

#include <cstdio>
#include <ctime>

#include "lukao/files/content_files.h"
#include "traffic/warden.h"

namespace lukao {
namespace {

/// Says whether the time passed without an offence.
bool run_traffic(const Network& network, const TrafficSettings& settings, int minutes) {
    const int steps = 600 * minutes;
    Traffic traffic(network, settings);
    Warden warden(network);
    std::clock_t spent = 0;
    double user_steps = 0.0;
    for (int step = 0; step <= steps; ++step) {
        const std::clock_t before = std::clock();
        traffic.advance(step * traffic_step_s, {});
        spent += std::clock() - before;
        user_steps += static_cast<double>(traffic.users().size());
        warden.watch(traffic);
    }
    const Warden::Report& report = warden.report();
    fmt::print("{:7.2f} {:4} {:5.0f} {:9.0f} {:15.0f} {:12.1f} {:7.3f} {:13.2f}\n", settings.density,
               settings.seed, user_steps / steps, report.driven_km, report.longest_stand_s,
               report.hardest_braking_mps2, report.worst_jump_m,
               1e6 * static_cast<double>(spent) / CLOCKS_PER_SEC / user_steps);
    for (const std::string& offence : report.offences) {
        fmt::print(stderr, "{}\n", offence);
    }
    return report.offences.empty();
}

}  // namespace
}  // namespace lukao

int main(int count, char** arguments) try {
    const auto content = lukao::load_content({.site = count > 1 ? arguments[1] : ""});
    if (!content) {
        fmt::print(stderr, "{}\n", content.error().message);
        return 2;
    }
    fmt::print("density seed users driven_km longest_stand_s braking_mps2  jump_m us_per_user_step\n");
    const int minutes = count > 2 ? std::stoi(arguments[2]) : 60;
    bool clean = true;
    for (const double density : {0.25, 0.5, 1.0}) {
        for (std::uint64_t seed = 1; seed <= 7; ++seed) {
            clean = lukao::run_traffic((*content)->site.network, {density, seed}, minutes) && clean;
        }
    }
    return clean ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
