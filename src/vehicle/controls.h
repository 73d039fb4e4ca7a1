#pragma once

#include <cstdint>

#include "lukao/data/names.h"

namespace lukao {

/// A manual box treats `park` and `drive` as neutral; an automatic treats the numbered gears as `drive`.
enum class Gear : std::uint8_t { neutral, park, reverse, drive, first, second, third, fourth, fifth };
template <>
inline constexpr auto enum_names<Gear> = names("N", "P", "R", "D", "1", "2", "3", "4", "5");

/// The key's position. The starter turns for as long as it is held at `start`.
enum class Ignition : std::uint8_t { off, on, start };
template <>
inline constexpr auto enum_names<Ignition> = names("off", "on", "start");

enum class Indicator : std::uint8_t { off, left, right };
template <>
inline constexpr auto enum_names<Indicator> = names("off", "left", "right");

enum class Lamps : std::uint8_t { off, position, low_beam, high_beam };
template <>
inline constexpr auto enum_names<Lamps> = names("off", "position", "low-beam", "high-beam");

/// Where the driver's eyes are.
enum class Look : std::uint8_t {
    ahead,
    left,
    right,
    left_mirror,
    right_mirror,
    inside_mirror,
    left_shoulder,
    right_shoulder,
    instruments,
};
template <>
inline constexpr auto enum_names<Look> =
    names("ahead", "left", "right", "left-mirror", "right-mirror", "inside-mirror", "left-shoulder",
          "right-shoulder", "instruments");

/// Where the driver is. The places outside run anticlockwise round the car.
enum class Whereabouts : std::uint8_t { seated, at_door, behind, far_side, in_front };
template <>
inline constexpr auto enum_names<Whereabouts> = names("seated", "at-door", "behind", "far-side", "in-front");

inline constexpr int full_lock = 1000;
inline constexpr int full_pedal = 255;

/// Where the driver has put every control during one tick. Whole numbers, so that what is sent is exactly
/// what was predicted with.
struct Controls {
    std::int16_t steering = 0;  ///< From -full_lock (right) to full_lock (left).
    std::uint8_t throttle = 0;  ///< Pedals run from 0 (released) to full_pedal (on the floor).
    std::uint8_t brake = 0;
    std::uint8_t clutch = 0;
    Gear lever = Gear::neutral;
    Ignition ignition = Ignition::off;
    Indicator indicator = Indicator::off;
    Lamps lamps = Lamps::off;
    bool parking_brake = false;
    bool seat_belt = false;
    bool door_open = false;
    bool hazards = false;
    bool horn = false;
    Look look = Look::ahead;
    Whereabouts whereabouts = Whereabouts::seated;

    /// Calls `visit` on every field, so that codecs and hashes need no list of their own.
    template <class Self, class Visit>
    static void each_field(Self& self, Visit&& visit) {
        visit(self.steering);
        visit(self.throttle);
        visit(self.brake);
        visit(self.clutch);
        visit(self.lever);
        visit(self.ignition);
        visit(self.indicator);
        visit(self.lamps);
        visit(self.parking_brake);
        visit(self.seat_belt);
        visit(self.door_open);
        visit(self.hazards);
        visit(self.horn);
        visit(self.look);
        visit(self.whereabouts);
    }

    bool operator==(const Controls&) const = default;
};

/// From -1 (full right) to 1 (full left). Values beyond are clamped, and NaN is 0.
std::int16_t quantise_steering(double travel);
/// From 0 (released) to 1 (on the floor). Values beyond are clamped, and NaN is 0.
std::uint8_t quantise_pedal(double travel);
double steering_travel(std::int16_t steering);
double pedal_travel(std::uint8_t pedal);

/// 1 for a forward gear, -1 for reverse, 0 for neutral and park.
int gear_direction(Gear gear);
/// 1 to 5 for a manual box's forward gears; otherwise 0.
int gear_number(Gear gear);

}  // namespace lukao
