#include "lukao/vehicle/transmission.h"

#include <algorithm>
#include <cmath>

#include "lukao/vehicle/clutch.h"
#include "lukao/vehicle/engine.h"
#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

/// Above this speed, park or a gear of the other direction will not go in.
constexpr double engaging_limit_mps = 1.5;
constexpr double cvt_cruising_rpm = 1300.0;
constexpr double cvt_ratio_per_s = 1.2;

/// 0 at `low`, 1 at `high`, and level beyond.
double ramp(double value, double low, double high) {
    return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

bool too_fast_for(Gear gear, double speed_mps) {
    const double against_mps = gear == Gear::park ? std::abs(speed_mps) : -gear_direction(gear) * speed_mps;
    return against_mps > engaging_limit_mps;
}

void shift_manual(const ManualGearbox& gearbox, CarState& state) {
    const Gear lever = state.controls.lever;
    const Gear wanted = lever == Gear::park || lever == Gear::drive ? Gear::neutral : lever;
    if (wanted == state.gear) {
        return;
    }
    const bool all_still = state.engine_rpm == 0.0 && state.speed_mps == 0.0;
    const bool unloaded = all_still || pedal_travel(state.controls.clutch) >= gearbox.bite_point;
    state.gear = unloaded && !too_fast_for(wanted, state.speed_mps) ? wanted : Gear::neutral;
}

void shift_cvt(const CarSpec& spec, const CvtGearbox& gearbox, CarState& state) {
    const Gear wanted = gear_direction(state.controls.lever) > 0 ? Gear::drive : state.controls.lever;
    if (wanted != state.gear) {
        state.gear = too_fast_for(wanted, state.speed_mps) ? Gear::neutral : wanted;
    }

    // The ratio is chosen to hold the engine at revs that rise with the throttle.
    const double throttle = pedal_travel(state.controls.throttle);
    const double held_rpm = cvt_cruising_rpm + (gearbox.full_throttle_rpm - cvt_cruising_rpm) * throttle;
    const double output_rpm =
        std::abs(state.speed_mps) / spec.shape.wheel_radius_m * spec.final_drive * rpm_per_rad_s;
    const double ideal = held_rpm / std::max(output_rpm, 1.0);
    const double most_change = cvt_ratio_per_s * tick_s;
    const double next = std::clamp(ideal, state.cvt_ratio - most_change, state.cvt_ratio + most_change);
    state.cvt_ratio = state.gear == Gear::reverse
                          ? std::clamp(next, gearbox.reverse_high_ratio, gearbox.reverse_low_ratio)
                          : std::clamp(next, gearbox.high_ratio, gearbox.low_ratio);
}

Coupling torque_converter(const CarSpec& spec, const CvtGearbox& gearbox, const CarState& state,
                          double turbine_rpm) {
    const double peak_nm = peak_torque_nm(spec.engine);
    const double pump = state.engine_rpm / gearbox.converter_stall_rpm;
    const double turbine = std::max(turbine_rpm, 0.0) / gearbox.converter_stall_rpm;
    const double fluid_nm = peak_nm * std::abs(pump * pump - turbine * turbine);

    // The lock-up clutch closes once the car is under way, and opens again before it could stall the engine.
    const double locked = ramp(std::abs(state.speed_mps), 9.0, 15.0) *
                          ramp(turbine_rpm, spec.engine.idle_rpm + 200.0, spec.engine.idle_rpm + 450.0);
    // Multiplication fades out as the turbine reaches 85% of the pump's speed.
    const double stalled = pump > 0.0 ? 1.0 - ramp(turbine / pump, 0.0, 0.85) : 0.0;
    return {fluid_nm + 1.5 * peak_nm * locked,
            1.0 + (gearbox.converter_multiplication - 1.0) * stalled * (1.0 - locked)};
}

}  // namespace

void shift(const CarSpec& spec, CarState& state) {
    if (const auto* manual = std::get_if<ManualGearbox>(&spec.gearbox)) {
        shift_manual(*manual, state);
    } else if (const auto* cvt = std::get_if<CvtGearbox>(&spec.gearbox)) {
        shift_cvt(spec, *cvt, state);
    }
}

double gearing_rad_per_m(const CarSpec& spec, const CarState& state) {
    double ratio = state.cvt_ratio;
    if (const auto* manual = std::get_if<ManualGearbox>(&spec.gearbox)) {
        const int number = gear_number(state.gear);
        ratio = number > 0 ? manual->ratios[number - 1] : manual->reverse_ratio;
    }
    return gear_direction(state.gear) * ratio * spec.final_drive / spec.shape.wheel_radius_m;
}

Coupling coupling(const CarSpec& spec, const CarState& state) {
    const double input_rpm = gearing_rad_per_m(spec, state) * state.speed_mps * rpm_per_rad_s;
    if (const auto* cvt = std::get_if<CvtGearbox>(&spec.gearbox)) {
        return torque_converter(spec, *cvt, state, input_rpm);
    }
    const ManualGearbox& manual = *std::get_if<ManualGearbox>(&spec.gearbox);
    return {clutch_capacity_nm(manual, pedal_travel(state.controls.clutch), state.engine_rpm - input_rpm)};
}

}  // namespace lukao
