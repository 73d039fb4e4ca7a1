#pragma once

#include "lukao/vehicle/engine.h"

namespace lukao {

inline constexpr double gravity_mps2 = 9.81;

/// Gravity along the heading: negative with the nose up.
double grade_force_n(const CarSpec& spec, const CarState& state);
double rolling_force_n(const CarSpec& spec, const CarState& state);
/// The most that all four tyres can pass to the ground. `grip` is the road's, as a share of a dry one's.
double grip_force_n(const CarSpec& spec, const CarState& state, double grip);

/// Everything on the car but the engine: grade, air, rolling and brakes.
Load road_load(const CarSpec& spec, const CarState& state, double grip);

/// The car's mass plus that equivalent to its turning wheels and shafts, without the engine.
double rolling_mass_kg(const CarSpec& spec);

}  // namespace lukao
