#include "lukao/sync/link.h"

#include <algorithm>
#include <cmath>

namespace lukao::sync {

std::optional<LinkSettings> named_link(std::string_view name) {
    if (name == "lan") {
        return LinkSettings{.delay_s = 0.0002, .jitter_s = 0.0002};
    }
    if (name == "wan") {
        return LinkSettings{.delay_s = 0.025, .jitter_s = 0.005, .loss = 0.01, .spikes = 0.02};
    }
    if (name == "mobile") {
        return LinkSettings{.delay_s = 0.04, .jitter_s = 0.02, .loss = 0.05, .spikes = 0.02};
    }
    return std::nullopt;
}

Path::Path(LinkSettings settings, Transport transport, std::uint64_t channel)
    : settings_(std::move(settings)),
      transport_(transport),
      random_(Random(Random(settings_.seed).next() + channel).next()) {}

std::optional<double> Path::arrival_s(double sent_s) {
    double arrival_s = sent_s + settings_.delay_s + random_.exponential(settings_.jitter_s);
    if (random_.chance(settings_.spikes)) {
        arrival_s += random_.uniform(0.05, 0.3);
    }
    bool lost = random_.chance(settings_.loss);
    if (!settings_.trace.empty()) {
        const Probe& probe = probe_at(sent_s);
        arrival_s += probe.round_trip_s.value_or(0.0) / 2.0;
        lost = lost || !probe.round_trip_s;
    }
    if (transport_ == Transport::datagram) {
        return lost ? std::nullopt : std::optional(arrival_s);
    }
    if (lost) {
        const double stall_s = random_.uniform(0.2, 1.0);
        arrival_s += stall_s;
        stalled_until_s_ = std::max(stalled_until_s_, sent_s + stall_s);
    }
    last_arrival_s_ = std::max(last_arrival_s_, arrival_s);
    return last_arrival_s_;
}

bool Path::repeats() {
    return transport_ == Transport::datagram && random_.chance(settings_.repeats);
}

const Probe& Path::probe_at(double time_s) const {
    const std::vector<Probe>& trace = settings_.trace;
    const double span_s = trace.back().time_s - trace.front().time_s;
    if (span_s <= 0.0) {
        return trace.front();
    }
    // The last probe lasts as long as the others do on average.
    const auto count = static_cast<double>(trace.size());
    const double loop_s = span_s * count / (count - 1.0);
    const double into_loop_s = std::max(time_s - loop_s * std::floor(time_s / loop_s), 0.0);
    return *(std::ranges::upper_bound(trace, trace.front().time_s + into_loop_s, {}, &Probe::time_s) - 1);
}

}  // namespace lukao::sync
