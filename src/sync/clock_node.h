#pragma once

#include <optional>
#include <vector>

#include "lukao/sync/node_message.h"
#include "lukao/sync/slewed_clock.h"
#include "lukao/sync/tracker.h"

namespace lukao::sync {

struct NodeSettings {
    /// How often each node reports its rate, and the base counts the reports.
    double report_period_s = 2.0;
    /// A rate counts once it has been measured over this long.
    double long_interval_s = 8.0;
    /// After this much silence from the base, the first in the succession takes over. Set it above the round
    /// trip, and above the stalls that the network should ride out.
    double timeout_s = 2.0;
    ClockSettings clock{.accuracy_s = 0.0001, .max_interval_s = 1.0};
};

/// One of a group of equals that agree on simulation time with no server. One is the base, and the others
/// follow it. The base steers the time to the mean of all sound oscillators, and hands over to the node
/// nearest that mean. Nodes trust each other, and every node must be able to reach every other.
class ClockNode {
public:
    struct Outgoing {
        /// None for every other node.
        std::optional<NodeId> to;
        NodeMessage message;
    };

    explicit ClockNode(NodeId id, const NodeSettings& settings = {});

    /// Both return messages to send at once. Call `poll` at least ten times a second.
    std::vector<Outgoing> poll(MachineTime now);
    std::vector<Outgoing> receive(const NodeMessage& message, MachineTime now);

    /// Says that UTC was `utc` at `at`, and gains `rate` seconds a second on this machine. For a minute after
    /// each call, this node outranks the mean, and simulation time is UTC.
    void tie_to_utc(MachineTime at, NaturalTime utc, double rate);

    /// Never runs backwards. None until the node has joined a group, or founded one at its own machine's
    /// time.
    std::optional<SimTime> now(MachineTime now);
    /// Seconds that simulation time gains on this machine each second.
    double rate() const;
    /// None until a base has been heard of.
    const std::optional<Reign>& reign() const;

private:
    struct Member {
        Ballot ballot;
        MachineTime heard;
    };

    struct Utc {
        MachineTime at;
        NaturalTime time;
        double rate = 0.0;
    };

    bool is_base() const;
    void advance(MachineTime now);
    bool yields_to(const NodeMessage& message) const;
    void adopt(const Reign& reign);
    void claim();
    std::uint32_t rank() const;
    void lead(std::vector<Outgoing>& outgoing);
    void count_reports();
    void follow(std::vector<Outgoing>& outgoing);
    bool is_report_due();
    void take_reply(const NodeMessage::Reply& reply, SimTime standard);
    bool is_better_coasting(const OffsetEstimate& estimate, SimTime target) const;
    void take_report(NodeId from, const NodeMessage::Report& report);
    SimTime standard_time() const;
    Outgoing address(std::optional<NodeId> to, NodeMessage::Body body) const;

    NodeId id_;
    NodeSettings settings_;
    std::optional<MachineTime> machine_;
    SlewedClock clock_;
    std::optional<Reign> reign_;
    std::vector<NodeId> succession_;
    std::optional<Utc> utc_;

    // As a follower.
    Tracker tracker_;
    /// What the clock was last steered by, and whether that was under an earlier base.
    std::optional<OffsetEstimate> steered_by_;
    bool is_coasting_ = false;
    double silence_s_ = 0.0;
    double last_report_round_ = 0.0;

    // As the base.
    std::vector<Member> members_;
    double until_announcement_s_ = 0.0;
    double until_count_s_ = 0.0;
    int counts_ = 0;
    /// How many counts in a row another node has won.
    int counts_lost_ = 0;
};

}  // namespace lukao::sync
