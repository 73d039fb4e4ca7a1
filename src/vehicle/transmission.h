#pragma once

#include "lukao/vehicle/car_spec.h"
#include "lukao/vehicle/car_state.h"

namespace lukao {

/// The clutch or torque converter between the engine and the gearbox, for one tick.
struct Coupling {
    double capacity_nm = 0.0;     ///< It slips rather than take more than this from the engine.
    double multiplication = 1.0;  ///< Of that torque, while it slips.
};

/// Moves the state's gear, and a CVT's ratio, towards what the controls ask for.
void shift(const CarSpec& spec, CarState& state);

/// How far the gearbox's input shaft turns for each metre forward: negative in reverse, 0 in neutral.
double gearing_rad_per_m(const CarSpec& spec, const CarState& state);

Coupling coupling(const CarSpec& spec, const CarState& state);

}  // namespace lukao
