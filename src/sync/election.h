#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lukao::sync {

/// Unique among a group's nodes, and new each time that a node starts.
using NodeId = std::uint32_t;

/// How fast one node's oscillator ran over a long interval.
struct RateReport {
    /// Seconds gained each second on the base's oscillator, and the standard deviation of that.
    double rate = 0.0;
    double deviation = 0.0;

    void describe(auto& stream) {
        stream.real(rate);
        stream.real(deviation);
        stream.require(rate > -0.5 && rate < 0.5 && deviation >= 0.0);
    }
};

struct Ballot {
    NodeId node = 0;
    /// None while the node has yet to measure a long interval, as after sleep.
    std::optional<RateReport> report;
};

struct Tally {
    /// The mean rate of the sound oscillators, on the base's.
    double mean_rate = 0.0;
    /// The node nearest to that mean, unless the present base is nearly as near.
    NodeId base = 0;
    /// Every node, nearest first; then those that have not reported; then the wild ones.
    std::vector<NodeId> ranking;
};

/// The election of Xin and others. `ballots` includes the base's own. None until most nodes have reported.
std::optional<Tally> tally(std::span<const Ballot> ballots, NodeId base);

}  // namespace lukao::sync
