#pragma once

#include <array>

#include "lukao/math/shapes.h"

namespace lukao {

/// The dimensions that are drawn, judged and collided with. Mirrors are not part of the body.
struct CarShape {
    double length_m = 0.0;
    double width_m = 0.0;
    double height_m = 0.0;
    double wheelbase_m = 0.0;
    double rear_overhang_m = 0.0;
    double track_m = 0.0;
    double tyre_width_m = 0.0;
    double wheel_radius_m = 0.0;

    /// From the rear axle to the front bumper.
    double nose_m() const {
        return length_m - rear_overhang_m;
    }
};

/// Indexes a car's corners and wheels, anticlockwise.
enum Corner : unsigned char { rear_right, front_right, front_left, rear_left };

/// A car seen from above.
struct Footprint {
    Quad body;                   ///< Indexed by Corner.
    std::array<Vec2, 4> wheels;  ///< The middle of each tyre's contact patch.
    std::array<Quad, 4> tyres;   ///< The patches themselves.
};

/// For a car with the middle of its rear axle at `pose`.
Footprint footprint(const CarShape& shape, const Pose& pose);
Quad body_outline(const CarShape& shape, const Pose& pose);

}  // namespace lukao
