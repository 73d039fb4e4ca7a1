#pragma once

#include <optional>

#include "lukao/site/road_route.h"
#include "lukao/vehicle/car_shape.h"

namespace lukao {

/// Where a car is on its route.
struct RoutePosition {
    std::size_t step = 0;  ///< Index into RoadRoute::streets. In a junction, the street just left.
    LaneId lane = 0;       ///< Of that street.
    /// The way into the next street, from this lane or else from the nearest that has one.
    std::optional<LaneId> connection;
    bool in_junction = false;  ///< From when the front bumper crosses the stop line.
    bool lost = false;

    // Along `line()`.
    Station middle;  ///< Of the body.
    double nose_m = 0.0;
    double heading_rad = 0.0;

    double street_m = 0.0;     ///< Of the front bumper, along the street; past its end in a junction.
    double past_line_m = 0.0;  ///< Of the front bumper, beyond the stop line; negative before it.

    LaneId line() const {
        return in_junction ? *connection : lane;
    }
};

/// Follows a car from street to street of a route.
class RouteTracker {
public:
    /// The car begins on the street `step`. All the arguments must outlive the tracker.
    RouteTracker(const Network& network, const RoadRoute& route, const CarShape& shape, std::size_t step);

    const RoutePosition& follow(const Pose& car);

    const RoutePosition& position() const {
        return position_;
    }

private:
    void follow_street(Vec2 middle, Vec2 nose);
    bool reached_next_street(const Pose& middle) const;
    std::optional<LaneId> nearest_connection() const;

    const Network* network_;
    const RoadRoute* route_;
    const CarShape* shape_;
    RoutePosition position_;
    bool lane_known_ = false;
};

/// The middle of the body of a car whose rear axle is at `car`.
Pose body_middle(const CarShape& shape, const Pose& car);

}  // namespace lukao
