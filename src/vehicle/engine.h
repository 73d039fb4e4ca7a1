#pragma once

#include "lukao/vehicle/car_spec.h"
#include "lukao/vehicle/car_state.h"

namespace lukao {

inline constexpr double rpm_per_rad_s = 30.0 / pi;

/// What acts on a mass or a shaft during one tick: newtons, or newton-metres.
struct Load {
    double push = 0.0;      ///< Signed.
    double friction = 0.0;  ///< Opposes motion, and holds at rest; it never reverses anything.
};

double peak_torque_nm(const EngineSpec& engine);

/// The torque on the crankshaft from combustion, the idle governor, the starter and the engine's own drag.
Load engine_load(const EngineSpec& engine, const CarState& state, bool starter_turning);

/// The throttle travel at which a running engine gives `torque_nm` at these revs, with no help from the
/// governor.
double throttle_for(const EngineSpec& engine, double rpm, double torque_nm);

/// Whether the engine fires at the state's revs, given whether it did a tick ago.
bool engine_fires(const EngineSpec& engine, const CarState& state);

}  // namespace lukao
