#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <variant>
#include <vector>

#include "lukao/sync/election.h"
#include "lukao/sync/time.h"

namespace lukao::sync {

inline constexpr std::size_t max_nodes = 256;

/// One node's time as the base.
struct Reign {
    /// One more than that of the reign before.
    std::uint64_t term = 0;
    bool tied_to_utc = false;
    /// Its place in the succession, which settles rival claims to one term.
    std::uint32_t rank = 0;
    NodeId base = 0;

    bool operator==(const Reign&) const = default;

    bool outranks(const Reign& other) const {
        return std::tie(term, tied_to_utc, other.rank, other.base) >
               std::tie(other.term, other.tied_to_utc, rank, base);
    }

    void describe(auto& stream) {
        stream.varint(term);
        stream.flag(tied_to_utc);
        stream.varint(rank);
        stream.bits(base, 32);
    }
};

/// What clock nodes say to each other. Pass it through `encode` and `decode`.
struct NodeMessage {
    static constexpr int version = 1;

    /// From the base to all, several times a second.
    struct Announcement {
        /// Who takes over if it falls silent, in order.
        std::vector<NodeId> succession;

        void describe(auto& stream) {
            stream.list(succession, max_nodes, [&](NodeId& node) { stream.bits(node, 32); });
        }
    };

    struct Request {
        MachineTime asked;

        void describe(auto& stream) {
            stream.time(asked);
        }
    };

    /// Followers track the base's bare oscillator, which runs straight, and are told how standard time lies
    /// on it. Steering the standard therefore never disturbs their estimates.
    struct Reply {
        MachineTime asked;
        /// The base's machine time, at which standard time was the message's `time`.
        double oscillator_s = 0.0;
        /// Seconds that standard time gains on that oscillator each second.
        double rate = 0.0;

        void describe(auto& stream) {
            stream.time(asked);
            stream.real(oscillator_s);
            stream.real(rate);
            stream.require(rate > -0.5 && rate < 0.5);
        }
    };

    /// From each follower to the base, once a period, each at its own moment.
    struct Report {
        std::optional<RateReport> rate;

        void describe(auto& stream) {
            stream.optional(rate);
        }
    };

    using Body = std::variant<Announcement, Request, Reply, Report>;

    NodeId from = 0;
    /// As the sender knows it.
    Reign reign;
    /// The sender's standard time, if it has one yet.
    std::optional<SimTime> time;
    Body body;

    void describe(auto& stream) {
        int spoken = version;
        stream.bits(spoken, 8);
        stream.require(spoken == version);
        stream.bits(from, 32);
        stream.object(reign);
        stream.optional(time, [&](SimTime& present) { stream.time(present); });
        stream.variant(body);
    }
};

}  // namespace lukao::sync
