#pragma once

#include <cstdint>
#include <string>

#include "lukao/data/names.h"
#include "lukao/vehicle/car_spec.h"

// What a coach says to a learner. It is a fixed set of phrases, so that each can be a sound clip.

namespace lukao {

/// How far the wheel is wound from the centre, in the amounts that a learner can count.
enum class Winding : std::uint8_t {
    centre,
    touch,
    quarter,
    half,
    three_quarters,
    one_turn,
    turn_and_quarter,
    lock
};
template <>
inline constexpr auto enum_names<Winding> =
    names("centre", "touch", "quarter", "half", "three-quarters", "one-turn", "turn-and-quarter", "lock");

struct Wheel {
    Winding winding = Winding::centre;
    int side = 0;  ///< 1 to the left, -1 to the right, 0 at the centre.

    bool operator==(const Wheel&) const = default;
};

/// From -1 (full right) to 1 (full left).
double travel_of(const CarSpec& car, const Wheel& wheel);
/// Traced by the middle of the rear axle.
double turn_radius_m(const CarSpec& car, Winding winding);
/// The nearest to so many turns from the centre. Never the centre itself.
Winding winding_near(const CarSpec& car, double turns);

/// What of the car a learner lines up with a line.
enum class Marker : std::uint8_t {
    none,
    parallel,  ///< The whole car lies along the lines.
    mirror,    ///< The ground seen under the left one.
    bonnet_left,
    bonnet_right,
    mirror_abreast,
    shoulder,
    rear_wheels,
    left_rear_wheel,
    right_rear_wheel,
};
template <>
inline constexpr auto enum_names<Marker> =
    names("point", "parallel", "mirror", "bonnet-left", "bonnet-right", "mirror-abreast", "shoulder",
          "rear-wheels", "left-rear-wheel", "right-rear-wheel");

enum class Deed : std::uint8_t {
    steer,
    unwind,  ///< Steer, part of the way back to the centre.
    watch,   ///< Nothing yet: a point is coming.
    stop,
    go,
    slow_down,
    start_engine,
    forward_gear,
    reverse_gear,
    apply_parking_brake,
    release_parking_brake,
    hill_start,
    signal_off,
    signal_left,
    signal_right,
};
template <>
inline constexpr auto enum_names<Deed> =
    names("steer", "unwind", "watch", "stop", "go", "slow-down", "start-engine", "forward-gear",
          "reverse-gear", "apply-parking-brake", "release-parking-brake", "hill-start", "signal-off",
          "signal-left", "signal-right");

struct Cue {
    Deed deed = Deed::go;
    Wheel wheel;                   ///< To steer or unwind to.
    Marker marker = Marker::none;  ///< To watch.

    bool steers() const {
        return deed == Deed::steer || deed == Deed::unwind;
    }

    bool operator==(const Cue&) const = default;
};

Cue steering_cue(const Wheel& from, const Wheel& to);

/// Its key in content/guide/phrases.json.
std::string phrase_of(const Cue& cue);

}  // namespace lukao
