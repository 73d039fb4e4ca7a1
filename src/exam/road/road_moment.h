#pragma once

#include "lukao/exam/programme.h"
#include "lukao/exam/road/attention.h"
#include "lukao/exam/road/company.h"
#include "lukao/exam/road/route_tracker.h"

namespace lukao {

/// One tick of a drive on the road.
struct RoadMoment : Tick {
    const RuleBook& rules;
    const CarShape& shape;
    const Network& network;
    const RoutePosition& at;
    const Company& company;
    Attention& attention;
    Footprint car;
    std::optional<Indicator> lane_change;  ///< The side, if the car changed lane in this tick.

    const Controls& controls() const {
        return now.car->controls;
    }

    /// The street's lane or the connection that the car is on.
    const Lane& line() const {
        return network.lanes[at.line()];
    }

    bool moving() const {
        return !motion.standing_s();
    }
};

}  // namespace lukao
