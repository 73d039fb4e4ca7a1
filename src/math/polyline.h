#pragma once

#include <vector>

#include "lukao/math/shapes.h"

namespace lukao {

/// A place relative to a line.
struct Station {
    double along_m = 0.0;
    double left_m = 0.0;
};

/// A line on the plan, measured along its length. Beyond its ends it runs straight on.
class Polyline {
public:
    Polyline() = default;
    /// Needs two or more points, and no two neighbours the same.
    explicit Polyline(std::vector<Vec2> points);

    double length_m() const {
        return along_m_.back();
    }

    const std::vector<Vec2>& points() const {
        return points_;
    }

    /// The heading turns smoothly through each corner.
    Pose pose_at(double along_m, double left_m = 0.0) const;
    /// The nearest place. Past an end, `along_m` is negative or greater than the length.
    Station locate(Vec2 point) const;

private:
    Vec2 heading_of(std::size_t piece) const;
    std::size_t nearest_piece(Vec2 point) const;

    std::vector<Vec2> points_;
    std::vector<double> along_m_{0.0};
};

}  // namespace lukao
