#pragma once

#include <optional>
#include <vector>

#include "lukao/lab/followed_clock.h"
#include "lukao/sync/clock_node.h"
#include "lukao/sync/link.h"

namespace lukao::lab {

/// Real clock nodes on simulated machines, exchanging encoded messages across a simulated network.
class NodeGroup {
public:
    struct Member {
        sync::ClockNode node;
        Oscillator oscillator;
        /// One that is not running neither sends nor hears.
        bool running = true;
        /// One that is cut off runs on alone.
        bool cut_off = false;
        /// Standard time at the last step.
        std::optional<sync::SimTime> time;
    };

    /// A node's id is its index.
    NodeGroup(const std::vector<Oscillator>& oscillators, const sync::LinkSettings& link);

    /// Moves on by 10 ms.
    void step();

    double true_s() const;

    std::vector<Member>& members() {
        return members_;
    }

    /// The running node that all running nodes take for the base.
    std::optional<sync::NodeId> agreed_base() const;
    /// From the earliest running node to the latest; none if one of them has no time yet.
    std::optional<double> disagreement_s() const;

    int backward_steps() const {
        return backward_steps_;
    }

private:
    struct Envelope {
        sync::NodeId to = 0;
        sync::Bytes bytes;
    };

    void post(sync::NodeId from, const std::vector<sync::ClockNode::Outgoing>& outgoing, double now_s);
    void deliver();

    std::vector<Member> members_;
    /// One from each node.
    std::vector<sync::Link<Envelope>> links_;
    long steps_ = 0;
    int backward_steps_ = 0;
};

}  // namespace lukao::lab
