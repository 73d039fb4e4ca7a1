#include "lukao/cli/link_flags.h"

#include <filesystem>

#include "lukao/lab/latency_trace.h"

namespace lukao {

void LinkFlags::add_to(CLI::App& command) {
    const std::string group = "Simulated network";
    command
        .add_option("--link", link_, "lan (the default), wan, mobile, or a CSV trace with columns t,rtt_ms")
        ->group(group);
    command.add_option("--rtt-ms", rtt_ms_, "The least round trip, in place of the link's")
        ->check(between(0.0, 60000.0))
        ->group(group);
    command.add_option("--jitter-ms", jitter_ms_, "The mean further delay each way, in place of the link's")
        ->check(between(0.0, 60000.0))
        ->group(group);
    command.add_option("--loss", loss_, "The share of packets lost, such as 0.05, in place of the link's")
        ->check(between(0.0, 1.0))
        ->group(group);
    command.add_option("--seed", seed_, "The same seed gives the same run")
        ->capture_default_str()
        ->group(group);
}

bool LinkFlags::given() const {
    return link_ || rtt_ms_ || jitter_ms_ || loss_;
}

Result<sync::LinkSettings> LinkFlags::settings() const {
    const std::string name = link_.value_or("lan");
    std::optional<sync::LinkSettings> settings = sync::named_link(name);
    if (!settings) {
        if (std::error_code ignored; !std::filesystem::exists(name, ignored)) {
            return bad_input("--link {}: there is no such file, and the named links are lan, wan and mobile",
                             name);
        }
        auto trace = lab::read_latency_trace(name);
        if (!trace) {
            return error_of(trace);
        }
        settings = {.trace = std::move(*trace)};
    }
    if (rtt_ms_) {
        settings->delay_s = *rtt_ms_ / 2000.0;
        for (sync::Probe& probe : settings->trace) {
            probe.round_trip_s = probe.round_trip_s ? std::optional(0.0) : std::nullopt;
        }
    }
    if (jitter_ms_) {
        settings->jitter_s = *jitter_ms_ / 1000.0;
    }
    if (loss_) {
        settings->loss = *loss_;
        std::erase_if(settings->trace, [](const sync::Probe& probe) { return !probe.round_trip_s; });
    }
    settings->seed = seed_;
    return *settings;
}

CLI::Validator between(double low, double high) {
    const auto check = [=](const std::string& text) {
        double value = 0.0;
        const bool in_range = CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
        return in_range ? std::string() : fmt::format("{} is not a number from {} to {}", text, low, high);
    };
    return {check, fmt::format("{} to {}", low, high)};
}

}  // namespace lukao
