#pragma once

#include "lukao/vehicle/car_spec.h"
#include "lukao/vehicle/car_state.h"

// How the bot steers and slows, in the yard and on the road alike.

namespace lukao {

inline constexpr double yard_braking_mps2 = 0.6;
inline constexpr double road_braking_mps2 = 1.3;

/// The speed from which a car slows to `final_mps` within a distance.
double approach_speed_mps(double distance_m, double final_mps, double braking_mps2);

/// The turn per metre forwards, positive to the left, that brings a car back to where it should be.
/// `direction` is -1 in reverse.
double correcting_curvature(const Pose& wanted, const Pose& car, double speed_mps, int direction);

/// Where the wheel is after one more tick of turning it for a curvature.
std::int16_t steer_for(const CarSpec& spec, const CarState& car, double curvature);

}  // namespace lukao
