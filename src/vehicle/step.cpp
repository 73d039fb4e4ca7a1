#include "lukao/vehicle/step.h"

#include <algorithm>
#include <cmath>

#include "lukao/vehicle/engine.h"
#include "lukao/vehicle/road_load.h"
#include "lukao/vehicle/transmission.h"

namespace lukao {
namespace {

/// The speeds of the two things that the coupling joins.
struct Speeds {
    double car_mps = 0.0;
    double engine_rad_s = 0.0;
};

/// The speed of a mass, or of a shaft, one tick later.
double advance(double speed, const Load& load, double inertia) {
    const double pushed = speed + load.push / inertia * tick_s;
    const double lost = load.friction / inertia * tick_s;
    return pushed - std::clamp(pushed, -lost, lost);
}

/// Tries engine and wheels as one body, and lets the coupling slip if that would take more torque than it, or
/// the tyres, can pass. Sharing momentum this way charges the engine's inertia only while its revs change, as
/// they hardly do behind a CVT.
Speeds drive(const CarSpec& spec, const CarState& state, double grip) {
    const bool starter_cut_out = spec.licence_class() == LicenceClass::c2 && gear_direction(state.gear) != 0;
    const bool starter_turning = state.controls.ignition == Ignition::start && !starter_cut_out;
    const Load engine = engine_load(spec.engine, state, starter_turning);
    const Load road = road_load(spec, state, grip);
    const double mass = rolling_mass_kg(spec);
    const double inertia = spec.engine.inertia_kgm2;
    const Speeds now{state.speed_mps, state.engine_rpm / rpm_per_rad_s};

    const double gearing = gearing_rad_per_m(spec, state);
    if (gearing == 0.0) {
        return {state.gear == Gear::park ? 0.0 : advance(now.car_mps, road, mass),
                advance(now.engine_rad_s, engine, inertia)};
    }

    const double newtons_per_nm = gearing * spec.efficiency;
    const double joint_mass = mass + inertia * gearing * newtons_per_nm;
    const double joint_mps = (mass * now.car_mps + inertia * now.engine_rad_s * newtons_per_nm) / joint_mass;
    const Load joint_load{road.push + engine.push * newtons_per_nm,
                          road.friction + engine.friction * std::abs(newtons_per_nm)};
    const double locked_mps = advance(joint_mps, joint_load, joint_mass);

    const Coupling link = coupling(spec, state);
    const double traction_n = spec.driven_weight_share * grip_force_n(spec, state, grip);
    const double capacity =
        std::min(link.capacity_nm, traction_n / std::abs(newtons_per_nm * link.multiplication));
    const double needed =
        (advance(now.engine_rad_s, engine, inertia) - locked_mps * gearing) * inertia / tick_s;
    if (std::abs(needed) < capacity) {
        return {locked_mps, locked_mps * gearing};
    }

    const double passed = std::clamp(needed, -capacity, capacity);
    return {advance(now.car_mps, {road.push + passed * link.multiplication * newtons_per_nm, road.friction},
                    mass),
            advance(now.engine_rad_s, {engine.push - passed, engine.friction}, inertia)};
}

/// The heading turns by distance / least radius × steering travel, until the tyres run out of grip.
Pose roll_on(const CarSpec& spec, const CarState& state, double mean_speed_mps, double grip) {
    const double distance_m = mean_speed_mps * tick_s * portable::cos(state.pitch_rad);
    const double most_per_m = grip * spec.tyre_grip * gravity_mps2 / (mean_speed_mps * mean_speed_mps);
    const double steered_per_m = steering_travel(state.controls.steering) / spec.axle_turn_radius_m();
    const double turn_rad = distance_m * std::clamp(steered_per_m, -most_per_m, most_per_m);
    return {state.pose.position + direction(state.pose.yaw_rad + turn_rad / 2.0) * distance_m,
            wrap_angle(state.pose.yaw_rad + turn_rad)};
}

void rest_on_ground(const CarShape& shape, const Footprint& print, const Surroundings& ground,
                    CarState& state) {
    std::array<double, 4> heights{};
    std::ranges::transform(print.wheels, heights.begin(),
                           [&](Vec2 wheel) { return ground.height_m(wheel, state.height_m); });
    const auto between = [&](Corner a, Corner b) {
        return (heights[a] + heights[b]) / 2.0;
    };

    state.height_m = between(rear_left, rear_right);
    state.pitch_rad = portable::atan2(between(front_left, front_right) - state.height_m, shape.wheelbase_m);
    state.roll_rad =
        portable::atan2(between(front_left, rear_left) - between(front_right, rear_right), shape.track_m);
}

}  // namespace

CarState step(const CarSpec& spec, const CarState& state, const Controls& controls,
              const Surroundings& surroundings) {
    CarState next = state;
    next.controls = controls;
    next.contact = Contact::none;
    shift(spec, next);

    const double grip = surroundings.grip();
    const Speeds speeds = drive(spec, next, grip);
    const bool left_parked = controls.whereabouts != Whereabouts::seated && state.speed_mps == 0.0;
    next.speed_mps = left_parked ? 0.0 : speeds.car_mps;
    next.engine_rpm = std::max(0.0, speeds.engine_rad_s * rpm_per_rad_s);
    next.engine_running = engine_fires(spec.engine, next);

    const double mean_speed_mps = (state.speed_mps + next.speed_mps) / 2.0;
    if (mean_speed_mps == 0.0) {
        return next;
    }
    const Pose reached = roll_on(spec, next, mean_speed_mps, grip);
    const Footprint print = footprint(spec.shape, reached);
    next.contact = surroundings.obstruction(footprint(spec.shape, state.pose), print, state.height_m);
    if (next.contact != Contact::none) {
        // A dead stop, with no sliding or bounce, cannot magnify a small difference between two machines'
        // views.
        next.speed_mps = 0.0;
        return next;
    }
    next.pose = reached;
    rest_on_ground(spec.shape, print, surroundings, next);
    return next;
}

CarState parked_car(const CarSpec& spec, const Pose& pose, Readiness readiness,
                    const Surroundings& surroundings, double near_m) {
    CarState state;
    state.pose = pose;
    state.height_m = near_m;
    state.controls.parking_brake = true;
    if (const auto* cvt = std::get_if<CvtGearbox>(&spec.gearbox)) {
        state.controls.lever = Gear::park;
        state.gear = Gear::park;
        state.cvt_ratio = cvt->low_ratio;
    }
    if (readiness == Readiness::empty) {
        state.controls.whereabouts = Whereabouts::at_door;
    }
    if (readiness == Readiness::running) {
        state.controls.seat_belt = true;
        state.controls.ignition = Ignition::on;
        state.engine_running = true;
        state.engine_rpm = spec.engine.idle_rpm;
    }
    rest_on_ground(spec.shape, footprint(spec.shape, pose), surroundings, state);
    return state;
}

}  // namespace lukao
