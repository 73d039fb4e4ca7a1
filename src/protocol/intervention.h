#pragma once

#include <algorithm>

#include "lukao/protocol/room_settings.h"
#include "lukao/vehicle/controls.h"

namespace lukao {

/// What the room does to a car without moving it. Room and client each keep one for the car, and add to it at
/// the same input, so the prediction still holds.
struct Intervention {
    Conditions conditions;
    int brake_ticks = 0;  ///< How many more inputs the instructor's pedals are down for.

    void add(const Intervention& later) {
        conditions = later.conditions;
        brake_ticks = std::max(brake_ticks, later.brake_ticks);
    }

    /// Call once for each input. The clutch goes down with the brake, so that the engine runs on.
    Controls overrule(Controls controls) {
        if (brake_ticks > 0) {
            --brake_ticks;
            controls.throttle = 0;
            controls.brake = full_pedal;
            controls.clutch = full_pedal;
        }
        return controls;
    }

    bool operator==(const Intervention&) const = default;
};

}  // namespace lukao
