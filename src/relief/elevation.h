#pragma once

#include <vector>

#include "lukao/math/shapes.h"
#include "lukao/relief/grid.h"

namespace lukao {

/// Heights above sea level over a rectangle of a site's plan.
class Elevation {
public:
    /// Level, at 0.
    Elevation() = default;
    /// Rows run from south to north, and the first sample lies at `south_west`. None may be void.
    Elevation(Grid heights, Vec2 south_west, double spacing_m);

    /// Smooth, and never outside the range of the samples round it. Past the edge, the edge's height.
    double height_m(Vec2 point) const;
    /// The lowest and the highest sample in a box.
    Interval range_m(const Box& box) const;
    Box extent() const;

    const Grid& heights() const {
        return heights_;
    }

    double spacing_m() const {
        return spacing_m_;
    }

private:
    Grid heights_{1, 1, 0.0F};
    Vec2 south_west_{0.0};
    double spacing_m_ = 1.0;
};

}  // namespace lukao
