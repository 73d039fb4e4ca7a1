#pragma once

#include "lukao/exam/motion.h"
#include "lukao/site/item.h"
#include "lukao/vehicle/car_shape.h"

namespace lukao {

/// One tick of a drive through an item, in the item's coordinates.
struct Moment {
    const Item& item;
    const CarShape& shape;
    const Thresholds& thresholds;
    const Observation& now;
    const Motion& motion;
    Footprint car;
    bool last = false;  ///< The record of the drive ends here.

    /// The car's footprint at a pose in the world.
    Footprint car_at(const Pose& pose) const;
    /// For a point in the item's coordinates, with the car at a pose in the world.
    Spot spot(const Pose& pose, Vec2 point, CarPart part, const Text* line, bool over_line) const;
    /// The indicator for a move to the left in the item's coordinates.
    Indicator leftward() const;
};

Footprint footprint_in(const Item& item, const CarShape& shape, const Pose& pose);
Vec2 front_axle(const Footprint& car);
Vec2 rear_axle(const Footprint& car);
CarPart wheel_part(std::size_t corner);
CarPart corner_part(std::size_t corner);

}  // namespace lukao
