#include "lukao/vehicle/performance.h"

#include <algorithm>

#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

constexpr double hundred_kmh_mps = 100.0 / 3.6;
constexpr int longest_run_ticks = 300 * ticks_per_second;

/// Idling at the origin, in its starting gear, with every brake off.
CarState ready_to_go(const CarSpec& spec) {
    CarState state = parked_car(spec, {}, Readiness::running, {});
    state.gear = spec.licence_class() == LicenceClass::c1 ? Gear::first : Gear::drive;
    state.controls.lever = state.gear;
    state.controls.parking_brake = false;
    return state;
}

/// Works a manual car flat out: feeds the clutch in over a second, and changes up just short of the limiter.
class RacingShifter {
public:
    void work(const CarSpec& spec, const CarState& state, Controls& controls) {
        const bool at_limit = state.engine_rpm > 0.97 * spec.engine.torque_curve.back().rpm;
        if (at_limit && declutched_s_ <= 0.0 && controls.lever != Gear::fifth) {
            controls.lever = static_cast<Gear>(static_cast<int>(controls.lever) + 1);
            declutched_s_ = 0.4;
            controls.clutch = full_pedal;
        } else {
            controls.clutch = quantise_pedal(declutched_s_);
        }
        const bool changing = controls.lever != Gear::first && declutched_s_ > 0.0;
        controls.throttle = changing ? 0 : full_pedal;
        declutched_s_ -= tick_s;
    }

private:
    double declutched_s_ = 1.0;
};

std::optional<double> time_to_hundred_s(const CarSpec& spec) {
    CarState state = ready_to_go(spec);
    Controls controls = state.controls;
    controls.throttle = full_pedal;
    RacingShifter shifter;
    for (int tick = 0; tick < longest_run_ticks; ++tick) {
        if (spec.licence_class() == LicenceClass::c1) {
            shifter.work(spec, state, controls);
        }
        const CarState next = step(spec, state, controls, {});
        if (next.speed_mps >= hundred_kmh_mps) {
            return (tick + (hundred_kmh_mps - state.speed_mps) / (next.speed_mps - state.speed_mps)) * tick_s;
        }
        state = next;
    }
    return std::nullopt;
}

double stopping_distance_m(const CarSpec& spec) {
    CarState state = parked_car(spec, {}, Readiness::running, {});
    state.speed_mps = hundred_kmh_mps;
    Controls controls = state.controls;
    controls.lever = Gear::neutral;
    controls.parking_brake = false;
    controls.brake = full_pedal;
    while (state.speed_mps > 0.0) {
        state = step(spec, state, controls, {});
    }
    return state.pose.position.x;
}

double turning_radius_m(const CarSpec& spec) {
    CarState state = ready_to_go(spec);
    Controls controls = state.controls;
    controls.steering = full_lock;
    // Started at a walking pace, the car idles round with no clutch work.
    state.speed_mps = 1.8;
    Box circle;
    for (int tick = 0; tick < longest_run_ticks; ++tick) {
        state = step(spec, state, controls, {});
        circle.include(footprint(spec.shape, state.pose).wheels[front_right]);
    }
    return (circle.high.x - circle.low.x) / 2.0;
}

}  // namespace

Performance measure_performance(const CarSpec& spec) {
    return {time_to_hundred_s(spec), stopping_distance_m(spec), turning_radius_m(spec)};
}

}  // namespace lukao
