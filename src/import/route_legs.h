#pragma once

#include <span>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/site/network.h"

namespace lukao {

/// To signal for 3 s, look, and move over by one lane.
inline constexpr double lane_change_room_m = 80.0;

/// One street of a route, and what the driver must do on it to be in the right lane at its end. On the last,
/// that is the lane by the kerb.
struct RouteLeg {
    StreetId street = 0;
    double length_m = 0.0;
    Interval free_m;  ///< Where the driver is under way and may change lane.
    Turn turn = Turn::straight;
    double junction_m = 0.0;    ///< The way across to the next street.
    int lane_changes = 0;       ///< From the worst lane by which the route can enter.
    int most_lane_changes = 0;  ///< From the worst of all its lanes.

    /// Where an item must end if the driver keeps to their lane in it.
    double keep_lane_until_m() const;
    /// And if it can leave them in any lane.
    double any_lane_until_m() const;
};

/// Fails if a street does not lead into the next.
Result<std::vector<RouteLeg>> legs_along(const Network& network, std::span<const StreetId> streets);

}  // namespace lukao
