#pragma once

#include <array>
#include <cstdint>

#include "lukao/math/portable.h"
#include "lukao/sync/bits.h"
#include "lukao/sync/entity.h"

namespace lukao::sync {

/// The steps to which states are rounded. Errors are at most half a step on each axis, and zero is exact.
struct Precision {
    /// Positions reach two thousand million steps from the origin: 20,000 km at the default.
    double position_m = 0.01;
    double velocity_mps = 0.02;
    /// In a full turn; a multiple of four.
    std::int32_t angle_steps = 3600;
    /// Time's steps in a second. The default holds milliseconds and 60 Hz ticks exactly. If all states fall
    /// on ticks, the tick rate is cheaper.
    std::int32_t time_steps = 6000;

    bool operator==(const Precision&) const = default;

    void describe(auto& stream) {
        stream.real(position_m);
        stream.real(velocity_mps);
        stream.bounded(angle_steps, 4, 1 << 20);
        stream.bounded(time_steps, 1, 1 << 20);
        stream.require(position_m >= 1e-9 && position_m <= 1e3);
        stream.require(velocity_mps >= 1e-9 && velocity_mps <= 1e3);
    }
};

/// A state in whole steps.
struct Quantised {
    using Triple = std::array<std::int32_t, 3>;

    std::int64_t time = 0;
    Triple position{};
    Triple velocity{};
    /// Yaw, pitch and roll.
    Triple angles{};
    std::array<std::uint32_t, 2> words{};

    bool operator==(const Quantised&) const = default;
};

/// Values out of range are clamped, and any that is not a number becomes zero.
Quantised quantise(const EntityState& state, const Precision& precision);
EntityState restore(const Quantised& state, const Precision& precision);

/// A state that both ends have, with what they both learnt in passing it: how the entity was changing, and
/// how far off the last guesses were. Only the difference from the next guess is sent.
struct Baseline {
    Quantised state;
    /// In steps a second.
    std::array<float, 3> acceleration{};
    std::array<float, 3> turn_rate{};
    /// Time's steps from one packet to the next.
    std::int32_t pace = 0;
    /// For time, velocity, position and angles: the typical bit width of a difference, in sixteenths.
    std::array<std::uint8_t, 10> widths{};
};

/// Writes a state whole. Returns the baseline that reading it gives too.
Baseline write_state(BitWriter& writer, const Quantised& state);
Baseline read_state(BitReader& reader);

/// Writes a state as its difference from a baseline that was sent `age` packets ago, at least 1, and that the
/// reader is known to have.
Baseline write_delta(BitWriter& writer, const Quantised& state, const Baseline& baseline, int age,
                     const Precision& precision);
Baseline read_delta(BitReader& reader, const Baseline& baseline, int age, const Precision& precision);

}  // namespace lukao::sync
