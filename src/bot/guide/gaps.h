#pragma once

#include <optional>

#include "lukao/site/item.h"
#include "lukao/vehicle/car_shape.h"

namespace lukao {

/// The shortest way from the car to a line, in the world.
struct Gap {
    Segment span;
    double width_m = 0.0;  ///< 0 on the line.
};

/// To the lines that must not be touched, from what the examiner measures there: the body or the tyres. Lines
/// over 3 m away are left out.
struct Gaps {
    std::optional<Gap> left;
    std::optional<Gap> right;
    std::optional<Gap> ahead;
    std::optional<Gap> behind;
};

Gaps measure_gaps(const Item& item, const CarShape& shape, const Pose& car);

/// How far the car is from a fault for touching a line.
double clearance_m(const Item& item, const CarShape& shape, const Pose& car);

}  // namespace lukao
