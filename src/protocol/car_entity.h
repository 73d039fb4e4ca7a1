#pragma once

#include "lukao/data/licence_class.h"
#include "lukao/sync/codec.h"
#include "lukao/sync/predictor.h"
#include "lukao/vehicle/car_shape.h"
#include "lukao/vehicle/step.h"

// A car as the sync library carries it to other drivers.

namespace lukao {

using sync::Tick;

/// A car's states all fall on ticks.
inline constexpr sync::Precision car_precision{.time_steps = ticks_per_second};

/// The moment at which a tick ends. Simulation time starts when the room does.
sync::SimTime time_of(Tick tick);
/// The last tick that has ended by this time.
Tick tick_at(sync::SimTime time);

/// What shows of a car from outside, apart from where it is.
struct Appearance {
    LicenceClass licence_class = LicenceClass::c2;
    double steering = 0.0;  ///< From -1 (full right) to 1 (full left). It travels in steps of 0.01.
    Indicator indicator = Indicator::off;
    Lamps lamps = Lamps::off;
    bool hazards = false;
    bool brake_lights = false;
    bool reversing_lights = false;
    bool horn = false;
    bool ghost = false;  ///< Nothing collides with it for now. Where cars pass through: its driver is away.

    bool operator==(const Appearance&) const = default;
};

/// Position, velocity and attitude only.
sync::EntityState motion_of(const CarState& car, Tick tick);
/// The same, with the car's appearance in its words.
sync::EntityState entity_of(const CarState& car, Tick tick, LicenceClass licence_class, bool ghost);

Appearance appearance_of(const CarState& car, LicenceClass licence_class);
/// Any words give a valid appearance.
Appearance appearance_of(const sync::EntityState& entity);
Pose pose_of(const sync::EntityState& entity);
/// Along the car's heading.
double speed_of(const sync::EntityState& entity);

/// The body of a car carried at constant velocity to a tick. Room and client both call this on the same
/// rounded state, and so agree to the last bit.
Quad outline_at(const sync::EntityState& entity, const CarShape& shape, Tick tick);

}  // namespace lukao
