#pragma once

#include <cstdint>

#include "lukao/math/pose.h"
#include "lukao/vehicle/controls.h"

namespace lukao {

/// What stopped the car during the last tick.
enum class Contact : std::uint8_t { none, kerb, obstacle, car };
template <>
inline constexpr auto enum_names<Contact> = names("none", "kerb", "obstacle", "car");

/// Everything about a car that a step changes.
struct CarState {
    Pose pose;               ///< Of the middle of the rear axle.
    double height_m = 0.0;   ///< Of the ground under that point.
    double pitch_rad = 0.0;  ///< Positive with the nose up.
    double roll_rad = 0.0;   ///< Positive with the left side up.
    double speed_mps = 0.0;  ///< Along the heading; negative when moving backwards.
    double engine_rpm = 0.0;
    double cvt_ratio = 0.0;
    Gear gear =
        Gear::neutral;  ///< The gear engaged, which is neutral while the lever's choice will not go in.
    bool engine_running = false;
    Contact contact = Contact::none;
    Controls controls;  ///< As last applied.

    /// Calls `visit` on every number, flag and enum, so that codecs and hashes need no list of their own.
    template <class Self, class Visit>
    static void each_field(Self& self, Visit&& visit) {
        visit(self.pose.position.x);
        visit(self.pose.position.y);
        visit(self.pose.yaw_rad);
        visit(self.height_m);
        visit(self.pitch_rad);
        visit(self.roll_rad);
        visit(self.speed_mps);
        visit(self.engine_rpm);
        visit(self.cvt_ratio);
        visit(self.gear);
        visit(self.engine_running);
        visit(self.contact);
        Controls::each_field(self.controls, visit);
    }

    bool operator==(const CarState&) const = default;
};

/// Equal on every platform exactly when the states are.
std::uint64_t hash_of(const CarState& state);

Vec3 position_of(const CarState& state);
Vec3 velocity_of(const CarState& state);
/// Turns the car's axes (x ahead, y left, z up) into the world's.
Quat attitude_of(const CarState& state);

}  // namespace lukao
