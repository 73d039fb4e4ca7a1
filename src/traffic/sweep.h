#pragma once

#include <optional>
#include <vector>

#include "lukao/site/road_user.h"
#include "lukao/traffic/atlas.h"
#include "lukao/traffic/rect.h"

namespace lukao::traffic {

/// The ground that one kind of vehicle covers on a connection, from the stop line until its tail has left.
class Sweep {
public:
    Sweep() = default;
    Sweep(const Network& network, const Atlas& atlas, LaneId connection, UserKind kind);

    const Box& bounds() const {
        return bounds_;
    }

    bool touches(const Rect& other) const;
    /// From where its nose is when it first gets in the other's way, to where its tail is when it is clear.
    std::optional<Interval> meeting_m(const Sweep& other) const;

    /// Whether it touches the other, leaves it, and touches it again.
    bool rejoins(const Sweep& other) const;

private:
    double length_m_ = 0.0;
    std::vector<Rect> outlines_;  ///< A metre apart.
    Box bounds_;
};

}  // namespace lukao::traffic
