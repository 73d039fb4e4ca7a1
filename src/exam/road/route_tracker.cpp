#include "lukao/exam/road/route_tracker.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

/// A car this far from its street, or from its way across a junction, has taken another.
constexpr double lost_beyond_m = 12.0;
/// A car must be this far over a lane line to have changed lane, so that wavering on it is no change.
constexpr double lane_hysteresis_m = 0.15;

double heading_along(const Polyline& line, double along_m, double yaw_rad) {
    return wrap_angle(yaw_rad - line.pose_at(along_m).yaw_rad);
}

}  // namespace

Pose body_middle(const CarShape& shape, const Pose& car) {
    return {car.position + direction(car.yaw_rad) * (shape.length_m / 2.0 - shape.rear_overhang_m),
            car.yaw_rad};
}

RouteTracker::RouteTracker(const Network& network, const RoadRoute& route, const CarShape& shape,
                           std::size_t step)
    : network_(&network), route_(&route), shape_(&shape), position_{.step = step} {}

const RoutePosition& RouteTracker::follow(const Pose& car) {
    const Pose middle = body_middle(*shape_, car);
    const Vec2 nose = car.position + direction(car.yaw_rad) * shape_->nose_m();
    RoutePosition& at = position_;
    if (at.in_junction && reached_next_street(middle)) {
        at = {.step = at.step + 1};
        lane_known_ = false;
    }
    if (!at.in_junction) {
        follow_street(middle.position, nose);
        at.in_junction = at.connection && at.past_line_m > 0.0;
    }

    const Polyline& line = network_->lanes[at.line()].centre;
    if (at.in_junction) {
        const Street& street = network_->streets[route_->streets[at.step]];
        at.middle = line.locate(middle.position);
        at.nose_m = line.locate(nose).along_m;
        at.past_line_m = at.nose_m;
        at.street_m = network_->lanes[street.lanes.front()].centre.length_m() + at.nose_m;
    }
    at.heading_rad = heading_along(line, at.middle.along_m, car.yaw_rad);

    const Vec2 nearest = line.pose_at(std::clamp(at.middle.along_m, 0.0, line.length_m())).position;
    const bool turned_round = !at.in_junction && std::abs(at.heading_rad) > 2.0 * pi / 3.0;
    at.lost = turned_round || glm::distance(nearest, middle.position) > lost_beyond_m;
    return at;
}

void RouteTracker::follow_street(Vec2 middle, Vec2 nose) {
    RoutePosition& at = position_;
    const StreetId street = route_->streets[at.step];
    bool in_lane = false;
    if (lane_known_) {
        const Lane& lane = network_->lanes[at.lane];
        at.middle = lane.centre.locate(middle);
        in_lane = std::abs(at.middle.left_m) < lane.width_m / 2.0 + lane_hysteresis_m;
    }
    if (!in_lane) {
        const LanePlace nearest = network_->nearest_lane(street, middle);
        at.lane = nearest.lane;
        at.middle = nearest.station;
        at.connection = nearest_connection();
        lane_known_ = true;
    }

    const Polyline& line = network_->lanes[at.lane].centre;
    const LaneId rightmost = network_->streets[street].lanes.front();
    at.nose_m = line.locate(nose).along_m;
    at.past_line_m = at.nose_m - line.length_m();
    at.street_m = at.lane == rightmost ? at.nose_m : network_->lanes[rightmost].centre.locate(nose).along_m;
}

bool RouteTracker::reached_next_street(const Pose& middle) const {
    const LanePlace place = network_->nearest_lane(route_->streets[position_.step + 1], middle.position);
    const Lane& lane = network_->lanes[place.lane];
    // A street that loops round can pass the junction again, or end in line with it.
    const double beginning_m = std::min(lane.centre.length_m() + 2.0, 60.0);
    return place.station.along_m >= 0.0 && place.station.along_m < beginning_m &&
           std::abs(place.station.left_m) < 2.0 * lane.width_m &&
           std::abs(heading_along(lane.centre, place.station.along_m, middle.yaw_rad)) < pi / 3.0;
}

std::optional<LaneId> RouteTracker::nearest_connection() const {
    if (position_.step + 1 == route_->streets.size()) {
        return std::nullopt;
    }
    const std::vector<LaneId>& lanes = network_->streets[route_->streets[position_.step]].lanes;
    const auto own = std::ranges::find(lanes, position_.lane);
    std::optional<LaneId> nearest;
    auto fewest_changes = std::ssize(lanes);
    for (auto lane = lanes.begin(); lane != lanes.end(); ++lane) {
        const auto connection = network_->connection_to(*lane, route_->streets[position_.step + 1]);
        if (connection && std::abs(lane - own) < fewest_changes) {
            fewest_changes = std::abs(lane - own);
            nearest = connection;
        }
    }
    return nearest;
}

}  // namespace lukao
