#include "lukao/vehicle/road_load.h"

#include <algorithm>

namespace lukao {
namespace {

double normal_force_n(const CarSpec& spec, const CarState& state) {
    return spec.mass_kg * gravity_mps2 * portable::cos(state.pitch_rad);
}

double braking_force_n(const CarSpec& spec, const CarState& state, double grip) {
    // Force grows with the square of the travel, which leaves the first third of the pedal for creeping.
    const double pedal = pedal_travel(state.controls.brake);
    const double parking = state.controls.parking_brake ? spec.parking_brake_force_n : 0.0;
    return std::min(spec.brake_force_n * pedal * pedal + parking, grip_force_n(spec, state, grip));
}

}  // namespace

double grade_force_n(const CarSpec& spec, const CarState& state) {
    return -spec.mass_kg * gravity_mps2 * portable::sin(state.pitch_rad);
}

double rolling_force_n(const CarSpec& spec, const CarState& state) {
    return spec.rolling_resistance * normal_force_n(spec, state);
}

double grip_force_n(const CarSpec& spec, const CarState& state, double grip) {
    return grip * spec.tyre_grip * normal_force_n(spec, state);
}

Load road_load(const CarSpec& spec, const CarState& state, double grip) {
    const double air_n = spec.air_drag_kg_per_m * state.speed_mps * state.speed_mps;
    return {grade_force_n(spec, state),
            air_n + rolling_force_n(spec, state) + braking_force_n(spec, state, grip)};
}

double rolling_mass_kg(const CarSpec& spec) {
    const double shaft_kgm2 = spec.shaft_inertia_kgm2 * spec.efficiency * spec.final_drive * spec.final_drive;
    const double radius_m = spec.shape.wheel_radius_m;
    return spec.mass_kg + (spec.wheel_inertia_kgm2 + shaft_kgm2) / (radius_m * radius_m);
}

}  // namespace lukao
