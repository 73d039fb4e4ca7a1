#include "lukao/vehicle/engine.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

constexpr double governor_nm_per_rpm = 0.3;
/// Below these revs a part-open throttle fills the cylinders more than in proportion, and above them less.
constexpr double proportional_throttle_rpm = 1500.0;
/// A dead engine resists with its compression, as a multiple of its running drag.
constexpr double compression_factor = 1.5;
/// The starter is sized to the flywheel, so that any engine fires after about half a second.
constexpr double starter_rad_per_s2 = 130.0;
constexpr double firing_over_stall_rpm = 1.2;

double full_throttle_torque_nm(const EngineSpec& engine, double rpm) {
    const std::vector<TorquePoint>& curve = engine.torque_curve;
    const auto above = std::ranges::lower_bound(curve, rpm, {}, &TorquePoint::rpm);
    if (above == curve.end()) {
        return 0.0;
    }
    if (above == curve.begin()) {
        return above->torque_nm;
    }
    const TorquePoint& below = *(above - 1);
    return below.torque_nm +
           (above->torque_nm - below.torque_nm) * (rpm - below.rpm) / (above->rpm - below.rpm);
}

double drag_torque_nm(const EngineSpec& engine, double rpm) {
    return engine.drag_torque_nm * (0.3 + 0.7 * rpm / engine.torque_curve.back().rpm);
}

}  // namespace

double peak_torque_nm(const EngineSpec& engine) {
    return std::ranges::max(engine.torque_curve, {}, &TorquePoint::torque_nm).torque_nm;
}

Load engine_load(const EngineSpec& engine, const CarState& state, bool starter_turning) {
    const double rpm = state.engine_rpm;
    if (!state.engine_running) {
        const double compression = compression_factor * engine.drag_torque_nm;
        const double spin_up =
            starter_rad_per_s2 * engine.inertia_kgm2 * (1.0 - rpm / (2.0 * engine.stall_rpm));
        return {starter_turning ? compression + std::max(spin_up, 0.0) : 0.0, compression};
    }

    const double drag = drag_torque_nm(engine, rpm);
    const double most = full_throttle_torque_nm(engine, rpm) + drag;
    const double pedal = pedal_travel(state.controls.throttle);
    const double filling = pedal / (pedal + (1.0 - pedal) * rpm / proportional_throttle_rpm);
    const double governor = drag + governor_nm_per_rpm * (engine.idle_rpm - rpm);
    const double combustion = filling * most + std::clamp(governor, 0.0, drag + engine.idle_torque_nm);
    return {std::min(combustion, most) - drag, 0.0};
}

double throttle_for(const EngineSpec& engine, double rpm, double torque_nm) {
    const double drag = drag_torque_nm(engine, rpm);
    const double filling =
        std::clamp((torque_nm + drag) / (full_throttle_torque_nm(engine, rpm) + drag), 0.0, 1.0);
    const double opening = filling * rpm / proportional_throttle_rpm;
    return opening / (opening + 1.0 - filling);
}

bool engine_fires(const EngineSpec& engine, const CarState& state) {
    const double least_rpm = engine.stall_rpm * (state.engine_running ? 1.0 : firing_over_stall_rpm);
    return state.controls.ignition != Ignition::off && state.engine_rpm > least_rpm;
}

}  // namespace lukao
