#include "lukao/bot/footwork.h"

#include <algorithm>
#include <cmath>

#include "lukao/vehicle/clutch.h"
#include "lukao/vehicle/road_load.h"
#include "lukao/vehicle/transmission.h"

namespace lukao {
namespace {

constexpr double response_s = 0.25;
constexpr double most_acceleration_mps2 = 2.0;
constexpr double most_braking_mps2 = 3.0;

Gear gear_for(const CarSpec& spec, const Intent& intent) {
    const bool automatic = spec.licence_class() == LicenceClass::c2;
    return automatic && gear_direction(intent.gear) > 0 ? Gear::drive : intent.gear;
}

std::uint8_t brake_for(const CarSpec& spec, double force_n) {
    return quantise_pedal(std::sqrt(std::max(force_n, 0.0) / spec.brake_force_n));
}

void hold_still(const CarSpec& spec, Controls& controls) {
    controls.throttle = 0;
    controls.clutch = full_pedal;
    controls.brake = brake_for(spec, spec.mass_kg * most_braking_mps2);
}

/// The push that the wheels must give, in the gear's direction, to reach a speed.
double needed_force_n(const CarSpec& spec, const CarState& car, double speed_mps) {
    const double way = gear_direction(car.gear);
    const double acceleration = std::clamp((speed_mps - way * car.speed_mps) / response_s, -most_braking_mps2,
                                           most_acceleration_mps2);
    return spec.mass_kg * acceleration + rolling_force_n(spec, car) - way * grade_force_n(spec, car);
}

/// Creep does the work, against the brake; the throttle adds what creep cannot.
void work_automatic(const CarSpec& spec, const CarState& car, double force_n, Controls& controls) {
    const double gearing = gearing_rad_per_m(spec, car);
    const Coupling converter = coupling(spec, car);
    const bool pulling = car.engine_rpm > gearing * car.speed_mps * rpm_per_rad_s;
    const double drive_n =
        pulling ? converter.capacity_nm * converter.multiplication * std::abs(gearing) * spec.efficiency
                : 0.0;
    controls.brake = brake_for(spec, drive_n - force_n);
    controls.throttle = quantise_pedal(0.5 * (force_n - drive_n) / spec.mass_kg);
}

/// Below idling speed the clutch sets the pace; above it, the throttle.
void work_manual(const CarSpec& spec, const ManualGearbox& gearbox, const CarState& car, const Intent& intent,
                 Controls& controls) {
    const double force_n = needed_force_n(spec, car, intent.speed_mps);
    const double gearing = gearing_rad_per_m(spec, car);
    const double input_rpm = gearing * car.speed_mps * rpm_per_rad_s;
    const double wanted_rpm = std::abs(gearing) * intent.speed_mps * rpm_per_rad_s;
    const double torque_nm = force_n / (std::abs(gearing) * spec.efficiency);
    controls.brake = brake_for(spec, -force_n);

    const double idle_rpm = spec.engine.idle_rpm;
    if (input_rpm > 0.8 * idle_rpm && wanted_rpm > idle_rpm) {
        controls.clutch = 0;
        controls.throttle = quantise_pedal(throttle_for(spec.engine, car.engine_rpm, torque_nm));
        return;
    }
    const double safe_nm = std::min(torque_nm, 0.85 * spec.engine.idle_torque_nm);
    const double pedal = clutch_pedal_for(gearbox, safe_nm, car.engine_rpm - input_rpm);
    controls.clutch = force_n > 0.0 ? quantise_pedal(pedal) : full_pedal;
    controls.throttle = 0;
}

}  // namespace

bool ready_for(const CarSpec& spec, const CarState& car, const Intent& intent) {
    return car.engine_running && car.gear == gear_for(spec, intent);
}

void work_pedals(const CarSpec& spec, const CarState& car, const Intent& intent, Controls& controls) {
    constexpr double rolling_back_mps = 0.03;
    const bool at_rest = car.speed_mps == 0.0;
    controls.ignition = Ignition::on;
    controls.parking_brake = intent.parking_brake && at_rest;
    hold_still(spec, controls);

    if (!car.engine_running) {
        controls.lever = Gear::neutral;
        controls.ignition = gear_direction(car.gear) == 0 ? Ignition::start : Ignition::on;
        return;
    }
    const Gear gear = gear_for(spec, intent);
    const double onward_mps = gear_direction(gear) * car.speed_mps;
    if (car.gear != gear) {
        const bool clutch_down = car.controls.clutch == full_pedal;
        controls.lever = clutch_down && onward_mps >= 0.0 ? gear : car.gear;
        return;
    }
    controls.lever = gear;
    if (intent.speed_mps == 0.0 || onward_mps < -rolling_back_mps) {
        return;
    }
    if (const auto* gearbox = std::get_if<ManualGearbox>(&spec.gearbox)) {
        work_manual(spec, *gearbox, car, intent, controls);
    } else {
        work_automatic(spec, car, needed_force_n(spec, car, intent.speed_mps), controls);
    }
}

}  // namespace lukao
