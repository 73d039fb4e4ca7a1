#pragma once

#include "lukao/vehicle/car_spec.h"
#include "lukao/vehicle/car_state.h"

namespace lukao {

/// What the bot wants the car to do.
struct Intent {
    Gear gear = Gear::first;  ///< Any forward gear means drive, in an automatic.
    double speed_mps = 0.0;   ///< Unsigned.
    bool parking_brake = false;
};

/// Whether the engine is running and the wanted gear is in.
bool ready_for(const CarSpec& spec, const CarState& car, const Intent& intent);

/// Sets the key, the lever, the pedals and the parking brake for the next tick. It goes by the car's state
/// alone, so it recovers from a stall or a missed gear.
void work_pedals(const CarSpec& spec, const CarState& car, const Intent& intent, Controls& controls);

}  // namespace lukao
