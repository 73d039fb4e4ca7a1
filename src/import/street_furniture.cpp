#include "lukao/import/street_furniture.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/curves.h"
#include "lukao/import/features.h"

namespace lukao {
namespace {

constexpr double post_beyond_kerb_m = 0.7;

std::uint32_t whole_kmh(double speed_mps) {
    return static_cast<std::uint32_t>(std::lround(speed_mps * 3.6));
}

/// The ways on from a street's motor lanes.
std::vector<const Lane*> motor_ways_from(const Network& network, const Street& street) {
    std::vector<const Lane*> ways;
    for (const LaneId lane : street.lanes) {
        for (const LaneId next : network.lanes[lane].next) {
            if (!network.lanes[next].cycles_only) {
                ways.push_back(&network.lanes[next]);
            }
        }
    }
    return ways;
}

const Lane* way_that_turns(const std::vector<const Lane*>& ways, Turn turn) {
    const auto found = std::ranges::find(ways, turn, [](const Lane* way) { return way->connection->turn; });
    return found == ways.end() ? nullptr : *found;
}

void put_up_signs(const Network& network, StreetId id, Plots& plots) {
    constexpr double shortest_signed_m = 60.0;
    const Street& street = network.streets[id];
    const Lane& lane = network.lanes[street.lanes[0]];
    const double length_m = lane.centre.length_m();
    const auto put_up = [&](RoadSign sign, double along_m, double limit_mps = 0.0) {
        if (lane.is_aloft({along_m, along_m})) {
            return;
        }
        const Pose place = beside_street(network, id, std::clamp(along_m, 0.0, length_m), post_beyond_kerb_m);
        plots.stand_near({.kind = PropKind::road_sign,
                          .pose = {place.position, wrap_angle(place.yaw_rad + pi)},
                          .size_m = {0.09, 0.09, 3.2},
                          .sign = sign,
                          .limit_kmh = whole_kmh(limit_mps)},
                         -direction(place.yaw_rad));
    };

    const std::vector<const Lane*> ways = motor_ways_from(network, street);
    if (!ways.empty() && ways[0]->connection->gives_way) {
        put_up(ways[0]->connection->must_stop ? RoadSign::stop : RoadSign::give_way, length_m - 0.5);
    }
    if (way_that_turns(ways, Turn::u_turn) != nullptr) {
        put_up(RoadSign::u_turn, length_m - 40.0);
    }
    if (length_m >= shortest_signed_m) {
        put_up(RoadSign::speed_limit, 25.0, lane.speed_limit_mps);
        if (street.oncoming && lane.left_boundary == Boundary::none) {
            put_up(RoadSign::narrow_road, 10.0);
        }
    }
    for (const LaneCrossing& crossing : lane.crossings) {
        put_up(RoadSign::crossing, crossing.along_m.from - 2.0);
    }
    for (const Zone& zone : street.zones) {
        if (zone.kind == ZoneKind::bus_stop) {
            put_up(RoadSign::bus_stop, zone.along_m.from);
            continue;
        }
        put_up(RoadSign::school, zone.along_m.from - 25.0);
        if (lane.speed_limit_mps > school_limit_mps) {
            put_up(RoadSign::speed_limit, zone.along_m.from, school_limit_mps);
            put_up(RoadSign::speed_limit, zone.along_m.to + 1.0, lane.speed_limit_mps);
        }
    }
}

/// Where a signal's post goes: beyond the junction and on the right, as is usual in China.
Vec2 far_corner(const Network& network, const Lane& approach, const Lane* straight_on,
                const Region& carriageway) {
    constexpr double step_m = 0.25;
    constexpr double widest_m = 80.0;
    if (straight_on != nullptr) {
        return beside_street(network, network.lanes[straight_on->next[0]].street, 0.5, post_beyond_kerb_m)
            .position;
    }
    const Frame stop_line(end_of(approach.centre));
    double ahead_m = step_m;
    while (ahead_m < widest_m && carriageway.contains(stop_line.to_world(Vec2{ahead_m, 0.0}))) {
        ahead_m += step_m;
    }
    return stop_line.to_world(Vec2{ahead_m + post_beyond_kerb_m, -approach.width_m / 2.0});
}

void put_up_signal(const Network& network, const Street& street, Plots& plots) {
    const std::vector<const Lane*> ways = motor_ways_from(network, street);
    if (ways.empty() || !ways[0]->connection->signal_group) {
        return;
    }
    const Lane& rightmost = network.lanes[street.lanes.front()];
    const Pose stop_line = end_of(rightmost.centre);
    const Vec2 middle =
        (stop_line.position + network.lanes[street.lanes.back()].centre.points().back()) / 2.0;
    const Vec2 post =
        far_corner(network, rightmost, way_that_turns(ways, Turn::straight), plots.carriageway());
    const Vec2 heading = direction(stop_line.yaw_rad);
    plots.stand_near({.kind = PropKind::signal,
                      .pose = {post, wrap_angle(stop_line.yaw_rad + pi)},
                      .size_m = {0.25, 0.25, 6.5},
                      .junction = ways[0]->connection->junction,
                      .signal_group = *ways[0]->connection->signal_group,
                      .arm_m = std::clamp(cross(heading, middle - post), 2.5, 10.0)},
                     heading / 2.0);
}

/// Keeps the ground clear where people wait at a crossing, and puts their signals beside it.
void furnish_crossing(const Crossing& crossing, Plots& plots) {
    constexpr double waiting_room_m = 3.0;
    const Segment& path = crossing.path;
    const Vec2 along = glm::normalize(path.to - path.from);
    plots.reserve(
        thicken({path.from - along * waiting_room_m, path.to + along * waiting_room_m}, crossing.width_m));
    if (!crossing.signal_group) {
        return;
    }
    for (const auto& [end, outwards] : {std::pair(path.to, along), std::pair(path.from, -along)}) {
        const Vec2 post = end + left_of(outwards) * (crossing.width_m / 2.0 + 0.6);
        plots.stand_near({.kind = PropKind::walk_signal,
                          .pose = {post, yaw_of(-outwards)},
                          .size_m = {0.12, 0.12, 3.0},
                          .junction = *crossing.junction,
                          .signal_group = *crossing.signal_group},
                         outwards / 2.0);
    }
}

}  // namespace

void furnish_streets(const StreetPlan& plan, const Network& network, Plots& plots) {
    for (const Crossing& crossing : network.crossings) {
        furnish_crossing(crossing, plots);
    }
    for (const Street& street : network.streets) {
        put_up_signal(network, street, plots);
    }
    for (StreetId street = 0; street < network.streets.size(); ++street) {
        put_up_signs(network, street, plots);
    }
    for (const StreetPlan::Feature& stop : plan.bus_stops) {
        if (const std::optional<Roadside> place = roadside_near(network, stop.at)) {
            const Pose pose = facing_street(network, place->street, place->along_m, 2.1);
            plots.stand(
                {.kind = PropKind::shelter, .pose = pose, .size_m = {1.6, 8.0, 2.7}, .label = stop.label},
                0.4);
        }
    }
}

Pose facing_street(const Network& network, StreetId street, double along_m, double beyond_m) {
    const Pose place = beside_street(network, street, along_m, beyond_m);
    return {place.position, wrap_angle(place.yaw_rad + pi / 2.0)};
}

}  // namespace lukao
