#pragma once

#include <compare>

namespace lukao::sync {

/// A moment on one time scale. Moments on different scales do not mix; a difference is plain seconds.
template <class Scale>
struct Instant {
    /// Seconds since the scale's origin.
    double s = 0.0;

    auto operator<=>(const Instant&) const = default;

    friend constexpr Instant operator+(Instant instant, double seconds) {
        return {instant.s + seconds};
    }

    friend constexpr Instant operator-(Instant instant, double seconds) {
        return {instant.s - seconds};
    }

    friend constexpr double operator-(Instant later, Instant earlier) {
        return later.s - earlier.s;
    }
};

/// UTC, counted from 1970 without leap seconds.
using NaturalTime = Instant<struct NaturalScale>;
/// One computer's own oscillator, from any origin.
using MachineTime = Instant<struct MachineScale>;
/// The time that all participants share.
using SimTime = Instant<struct SimScale>;

}  // namespace lukao::sync
