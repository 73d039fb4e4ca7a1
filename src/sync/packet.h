#pragma once

#include <cstdint>
#include <optional>

#include "lukao/sync/codec.h"

/// What a sender and a receiver say to each other. docs/sync.md gives the layout.
namespace lukao::sync {

/// Numbers a sender's packets from 1. It never wraps, though only its low bits travel.
using Sequence = std::uint64_t;

/// Which packets a receiver has. Send it back as often as packets come, or with other traffic.
struct Ack {
    /// Zero before the first.
    Sequence newest = 0;
    /// Bit n is set if packet `newest` - 1 - n is missing.
    std::uint32_t missing = 0;

    bool operator==(const Ack&) const = default;

    bool covers(Sequence sequence) const {
        return sequence == newest || (sequence < newest && newest - sequence <= 32 &&
                                      (missing >> (newest - sequence - 1) & 1U) == 0);
    }

    void describe(auto& stream) {
        stream.varint(newest, 12);
        stream.varint(missing);
    }
};

enum class Policy : std::uint8_t {
    /// Every packet carries every entity that has moved.
    fixed_rate,
    /// An entity is sent only when constant velocity would put it too far from where it is.
    threshold,
};

namespace wire {

inline constexpr int version = 1;
inline constexpr int sequence_bits = 12;
/// In packets. An entity whose baseline is older is sent whole.
inline constexpr int max_baseline_age = 256;

/// Tells the receiver all that it must know of the sender. Packets carry it until one is acknowledged.
struct Preamble {
    Sequence sequence = 0;
    Precision precision;
    Policy policy = Policy::fixed_rate;
    double interval_s = 0.1;

    void describe(auto& stream) {
        int spoken = version;
        stream.varint(spoken);
        stream.require(spoken == version);
        stream.varint(sequence);
        stream.object(precision);
        stream.bounded(policy, Policy::fixed_rate, Policy::threshold);
        stream.real(interval_s);
        stream.require(sequence > 0 && sequence >> 62U == 0 && interval_s > 0.0 && interval_s <= 3600.0);
    }
};

struct Header {
    std::optional<Preamble> preamble;
    std::uint32_t low_sequence = 0;

    void describe(auto& stream) {
        stream.optional(preamble);
        if (!preamble) {
            stream.bits(low_sequence, sequence_bits);
        }
    }
};

/// Introduces one entity's news. Entries come in order of id, each after a set bit; a clear bit ends them.
struct Entry {
    enum class Kind : std::uint8_t { delta, whole, leave };

    /// The ids passed over since the last entry.
    std::uint32_t skipped = 0;
    Kind kind = Kind::delta;
    /// Of a delta's baseline, in packets.
    int age = 1;

    /// `last_age` is that of the packet's previous delta, or 1. Most entities share it.
    void describe(auto& stream, int& last_age) {
        stream.varint(skipped);
        bool usual = kind == Kind::delta && age == last_age;
        stream.flag(usual);
        if (usual) {
            age = last_age;
            return;
        }
        stream.bounded(kind, Kind::delta, Kind::leave);
        if (kind == Kind::delta) {
            auto count = static_cast<unsigned>(age);
            stream.varint(count, 2);
            const bool possible = count >= 1 && count <= max_baseline_age;
            stream.require(possible);
            age = possible ? static_cast<int>(count) : 1;
            last_age = age;
        }
    }
};

}  // namespace wire
}  // namespace lukao::sync
