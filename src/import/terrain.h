#pragma once

#include <optional>

#include "lukao/import/street_plan.h"
#include "lukao/relief/land.h"

namespace lukao {

/// The land before anything is built on it: a real place's, or level, with the plan's hills on top. It comes
/// to height 0 at the yard, and at its own edge.
class Terrain {
public:
    /// `yard` is empty if there is none.
    Terrain(const StreetPlan& plan, std::optional<Land> land, const Box& yard);

    double height_m(Vec2 point) const;
    /// 0 on level land.
    double sea_level_m() const {
        return land_ ? -land_->datum_m : 0.0;
    }

    /// From 0 in the yard to 1 at `rise_m` from it.
    double clear_of_yard(Vec2 point, double rise_m) const;

    /// Outside this, the height is 0.
    const Box& extent() const {
        return extent_;
    }

    const Box& yard() const {
        return yard_;
    }

    /// How far apart heights must be taken to show its shape.
    double detail_m() const;

private:
    std::vector<StreetPlan::Hill> hills_;
    std::optional<Land> land_;  ///< Only if it is not level.
    Box yard_;
    Box extent_;
};

/// Rises from 0 to 1 as `x` crosses an interval, with no kink at either end.
double smooth_step(Interval rise, double x);

}  // namespace lukao
