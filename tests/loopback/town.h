#pragma once

#include <stdexcept>

#include "loopback/driving.h"

// The town, cut down to what a test needs, and drivers who keep to a timetable in it.

namespace lukao::test {

inline constexpr RoomSettings empty_roads{.density = 0.0};

/// The built-in site on level ground, where only these rules of the road test are judged.
inline std::shared_ptr<Content> town_judging(const std::vector<std::string>& rules) {
    auto content = std::make_shared<Content>(*yard());
    content->site.ground = {};
    for (Lane& lane : content->site.network.lanes) {
        std::ranges::fill(lane.heights_m, 0.0);
    }
    for (Crossing& crossing : content->site.network.crossings) {
        crossing.height_m = 0.0;
    }
    std::erase_if(content->road_rules.rules,
                  [&](const Rule& rule) { return std::ranges::count(rules, rule.id) == 0; });
    EXPECT_EQ(content->road_rules.rules.size(), rules.size());
    return content;
}

/// Leaves a site one route with one item, so that practice of its kind starts there.
inline RoadItem keep_only(Site& site, std::size_t item) {
    RoadItem& kept = site.road_items[item];
    RoadRoute route = site.routes[kept.route];
    route.items = {item};
    site.routes = {route};
    kept.route = 0;
    return kept;
}

/// After `keep_only`: makes free driving start at a place on a street's rightmost lane.
inline void start_free_driving_at(Site& site, StreetId street, double along_m) {
    constexpr double run_up_m = 60.0;
    site.road_items[site.routes.front().items.front()].route = 1;
    site.routes.insert(site.routes.begin(), {"free", {street}, {site.road_items.size()}});
    site.road_items.push_back({ItemKind::gear_changes, 0, 0, {along_m + run_up_m, along_m + 2.0 * run_up_m}});
}

/// Lanes joined end to end.
inline Polyline path_along(const Network& network, const std::vector<LaneId>& lanes) {
    std::vector<Vec2> points;
    for (const LaneId lane : lanes) {
        for (const Vec2 point : network.lanes[lane].centre.points()) {
            if (points.empty() || glm::distance(points.back(), point) > 0.01) {
                points.push_back(point);
            }
        }
    }
    return Polyline(std::move(points));
}

/// The lane that a connection leaves, the connection, and the lane that it enters.
inline Polyline path_through(const Network& network, LaneId connection) {
    const Lane& way = network.lanes[connection];
    return path_along(network, {way.previous.front(), connection, way.next.front()});
}

/// The connection by which a junction item is practised.
inline LaneId way_of(const Site& site, const RoadItem& item) {
    for (const LaneId lane : street_of(site, item).lanes) {
        if (const auto way =
                site.network.connection_to(lane, site.routes[item.route].streets[item.step + 1])) {
            return *way;
        }
    }
    throw std::logic_error("the route is broken");
}

inline double nose_along_m(const Polyline& path, const CarState& car) {
    const double nose_m = yard()->car(LicenceClass::c2).shape.nose_m();
    return path.locate(car.pose.position + direction(car.pose.yaw_rad) * nose_m).along_m;
}

/// Steers for a point a little way on along a path, and `left_m` beside it.
inline Controls follow(const Polyline& path, const CarState& car, double speed_mps, double left_m = 0.0) {
    const double ahead_m = 4.0 + 0.3 * car.speed_mps;
    const Pose aim = path.pose_at(path.locate(car.pose.position).along_m + ahead_m, left_m);
    const Vec2 local = Frame(car.pose).to_local(aim.position);
    const double curvature = 2.0 * local.y / glm::dot(local, local);
    Controls controls =
        cruise(car, speed_mps, curvature * yard()->car(LicenceClass::c2).axle_turn_radius_m());
    // Firmer than in the yard.
    controls.throttle = static_cast<std::uint8_t>(2 * controls.throttle);
    controls.brake = static_cast<std::uint8_t>(3 * controls.brake);
    return controls;
}

inline ControlSource following(Polyline path, double speed_mps) {
    return [path = std::move(path), speed_mps](const CarState& car) {
        return follow(path, car, speed_mps);
    };
}

inline Controls emergency_stop(const CarState& car) {
    Controls controls = car.controls;
    controls.throttle = 0;
    controls.brake = full_pedal;
    return controls;
}

/// To have the car's nose at a place at a time of the room's, going at a speed.
struct Timetable {
    double along_m = 0.0;
    double world_s = 0.0;
    double speed_mps = 0.0;

    double speed_for(const Polyline& path, const CarState& car, double now_s) const {
        const double late_m = along_m + speed_mps * (now_s - world_s) - nose_along_m(path, car);
        return std::clamp(speed_mps + 0.5 * late_m, 0.0, 1.5 * speed_mps);
    }
};

inline ControlSource keeping_to(const Client& client, Polyline path, const Timetable& timetable) {
    return [&client, path = std::move(path), timetable](const CarState& car) {
        return follow(path, car, timetable.speed_for(path, car, client.world_s()));
    };
}

/// The rightmost lane of the street that the client's attempt starts on.
inline const Polyline& own_lane(const Site& site, const Client& client) {
    const RoadItem& item = site.road_items[client.status().items.front()];
    return site.network.lanes[street_of(site, item).lanes.front()].centre;
}

}  // namespace lukao::test
