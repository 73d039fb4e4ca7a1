#pragma once

#include <vector>

#include "lukao/traffic/atlas.h"
#include "lukao/traffic/rect.h"

namespace lukao::traffic {

/// A line over a crossing that one pedestrian has to themselves, from pavement to pavement. Places on it are
/// measured from the first kerb of the crossing's path.
struct Footway {
    CrossingId crossing = 0;
    Vec2 origin{0.0};
    Vec2 across{1.0, 0.0};
    Interval ends_m;
    double height_m = 0.0;

    Vec2 point(double at_m) const {
        return origin + across * at_m;
    }

    double place_of(Vec2 target) const {
        return glm::dot(target - origin, across);
    }

    Rect strip() const;
};

class Footways {
public:
    Footways(const Network& network, const Atlas& atlas);

    /// The middle of each crossing is kept for a staged pedestrian.
    const Footway& middle(CrossingId crossing) const {
        return middles_[crossing];
    }

    /// Those beside the middles which end off the road and meet no other.
    const std::vector<Footway>& ordinary() const {
        return ordinary_;
    }

    /// The part of its crossing that a lane's traffic needs, for each of `Lane::crossings`.
    const std::vector<Interval>& spans_m(LaneId lane) const {
        return spans_m_[lane];
    }

private:
    bool meets_another(const Footway& footway) const;

    std::vector<Footway> middles_;
    std::vector<Footway> ordinary_;
    std::vector<std::vector<Interval>> spans_m_;
};

}  // namespace lukao::traffic
