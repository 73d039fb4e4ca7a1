#include "lukao/vehicle/clutch.h"

#include <algorithm>
#include <cmath>

#include "lukao/vehicle/engine.h"
#include "lukao/vehicle/road_load.h"
#include "lukao/vehicle/transmission.h"

namespace lukao {
namespace {

/// A lightly clamped lining grips more the faster it slips. That is what lets one pedal position hold one
/// creeping speed.
constexpr double grip_at_no_slip = 0.4;
constexpr double full_grip_slip_rpm = 800.0;

}  // namespace

double clutch_capacity_nm(const ManualGearbox& gearbox, double pedal, double slip_rpm) {
    const double clamp = std::max(0.0, 1.0 - pedal / gearbox.bite_point);
    const double slipping = std::min(1.0, std::abs(slip_rpm) / full_grip_slip_rpm);
    const double light_grip = grip_at_no_slip + (1.0 - grip_at_no_slip) * slipping;
    return gearbox.clutch_torque_nm * clamp * clamp * (light_grip + (1.0 - light_grip) * clamp);
}

double clutch_pedal_for(const ManualGearbox& gearbox, double torque_nm, double slip_rpm) {
    double too_strong = 0.0;
    double too_weak = gearbox.bite_point;
    for (int halving = 0; halving < 12; ++halving) {
        const double middle = (too_strong + too_weak) / 2.0;
        (clutch_capacity_nm(gearbox, middle, slip_rpm) > torque_nm ? too_strong : too_weak) = middle;
    }
    return too_weak;
}

double creeping_clutch_pedal(const CarSpec& spec, const CarState& state, double speed_mps) {
    constexpr double catching_up_s = 1.2;
    constexpr double share_of_idle_torque = 0.85;

    const auto* gearbox = std::get_if<ManualGearbox>(&spec.gearbox);
    if (gearbox == nullptr) {
        return 0.0;
    }
    const double gearing = gearing_rad_per_m(spec, state);
    if (gearing == 0.0) {
        return gearbox->bite_point;
    }
    const double way = gear_direction(state.gear);
    const double needed_n = rolling_force_n(spec, state) - way * grade_force_n(spec, state) +
                            spec.mass_kg * (speed_mps - way * state.speed_mps) / catching_up_s;
    const double torque_nm = needed_n / (std::abs(gearing) * spec.efficiency);
    const double slip_rpm = state.engine_rpm - gearing * state.speed_mps * rpm_per_rad_s;
    return clutch_pedal_for(*gearbox, std::min(torque_nm, share_of_idle_torque * spec.engine.idle_torque_nm),
                            slip_rpm);
}

}  // namespace lukao
