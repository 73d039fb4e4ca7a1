#include "lukao/traffic/learner_ways.h"

#include "lukao/traffic/occupancy.h"

namespace lukao::traffic {
namespace {

/// By their indicators; or any way on, if the lane has none of that kind.
bool may_take(const Network& network, const Learner& learner, LaneId connection) {
    const auto signalled = [&](LaneId way) {
        const Lane& lane = network.lanes[way];
        const Turn turn = lane.connection->turn;
        return !lane.cycles_only && learner.signal == (turn == Turn::u_turn ? Turn::left : turn);
    };
    const Lane& lane = network.lanes[connection];
    return !lane.cycles_only && (signalled(connection) ||
                                 std::ranges::none_of(network.lanes[lane.previous.front()].next, signalled));
}

/// Enters a learner as coming to every connection within reach beyond a lane's end.
void foresee(Scene& scene, LaneId lane, Interval along_m, double speed_mps) {
    constexpr double foresight_s = 8.0;
    const Interval beyond_m = shifted(along_m, -std::max(scene.atlas.length_m(lane), 10.0));
    if (-beyond_m.to > speed_mps * foresight_s || beyond_m.to < -80.0) {
        return;
    }
    for (const LaneId next : scene.network.lanes[lane].next) {
        const Lane& way = scene.network.lanes[next];
        if (way.cycles_only || (way.connection && scene.network.aspect(way, scene.time_s) == Aspect::red)) {
            continue;
        }
        if (way.connection) {
            scene.approaches.add(next, {Approach::Stake::coming, beyond_m, speed_mps});
        }
        foresee(scene, next, beyond_m, speed_mps);
    }
}

bool in_queue(const Scene& scene, LaneId lane, const Footprint& print) {
    for (const Occupant& occupant : scene.occupants[lane]) {
        if (occupant.sort == Occupant::Sort::vehicle &&
            meet(occupant.along_m, {print.along_m.to, print.along_m.to + 12.0})) {
            return true;
        }
    }
    return false;
}

/// A learner who is first at a line has their priority for a while, and then a turn whether or not they have
/// priority. If they take neither, the others have a turn too.
std::optional<Approach::Stake> stake_at_line(Learner& learner, double to_line_m) {
    constexpr double missed_green_s = 60.0;
    const double priority_s = learner.standing_s > missed_green_s ? 0.0 : 8.0;
    constexpr double favour_ends_s = 27.0;
    constexpr double round_s = 45.0;
    constexpr double setting_off_s = 6.0;
    const bool first = to_line_m < 12.0 && learner.idle_s > 0.0 && learner.idle_s < 3.0 * round_s;
    const double into_round_s = std::fmod(learner.idle_s, round_s);
    if (braking_mps2(std::max(learner.speed_mps, 0.0), to_line_m + 2.0) > 3.0) {
        return Approach::Stake::claimed;
    }
    if (learner.at_red) {
        return std::nullopt;
    }
    if (first && into_round_s > priority_s && into_round_s < favour_ends_s) {
        learner.favoured_s = setting_off_s;
    }
    if (learner.favoured_s > 0.0) {
        return Approach::Stake::insisting;
    }
    if (learner.speed_mps > standing_mps || (first && into_round_s <= priority_s)) {
        return Approach::Stake::coming;
    }
    return std::nullopt;
}

}  // namespace

Footprint footprint_of(const Atlas& atlas, const Learner& learner, const LanePlace& place) {
    const Vec2 ahead = atlas.heading(place.lane, place.station.along_m);
    const double alignment = glm::dot(learner.known.ahead, ahead);
    const auto shadow = [&](Vec2 axis, double centre_m) {
        const double reach_m = learner.stretch.reach_m(axis);
        return shifted({-reach_m, reach_m},
                       centre_m + glm::dot(learner.stretch.centre - learner.known.centre, axis));
    };
    return {place.station, alignment, shadow(ahead, place.station.along_m),
            shadow(left_of(ahead), place.station.left_m), learner.speed_mps * alignment};
}

bool enter_connection(Scene& scene, const Learner& learner, LaneId connection, const Footprint& print) {
    constexpr double undecided_m = 5.0;
    const bool on_it = print.alignment > 0.7 && std::abs(print.centre.left_m) < 2.5 &&
                       meet(print.along_m, {0.5, scene.atlas.length_m(connection)});
    if (!on_it || scene.network.lanes[connection].cycles_only ||
        (print.centre.along_m < undecided_m && !may_take(scene.network, learner, connection))) {
        return false;
    }
    if (learner.standing_s < learner_patience_s) {
        scene.approaches.add(connection, {Approach::Stake::claimed, print.along_m, print.speed_mps});
        foresee(scene, connection, print.along_m, print.speed_mps);
    }
    return true;
}

void approach_line(Scene& scene, Learner& learner) {
    const Network& network = scene.network;
    const LaneId id = learner.place->lane;
    const Footprint print = footprint_of(scene.atlas, learner, *learner.place);
    const Interval before_m = shifted(print.along_m, -scene.atlas.length_m(id));
    const std::vector<LaneId>& ways = network.lanes[id].next;
    const auto open = [&](LaneId way) {
        return may_take(network, learner, way) &&
               network.aspect(network.lanes[way], scene.time_s) != Aspect::red;
    };
    const bool any_motor_way =
        std::ranges::any_of(ways, [&](LaneId way) { return !network.lanes[way].cycles_only; });
    learner.at_red = any_motor_way && before_m.to > -40.0 && std::ranges::none_of(ways, open);
    if (learner.at_red || in_queue(scene, id, print)) {
        learner.idle_s = 0.0;
    }
    if (learner.idle_s > learner_patience_s && network.streets[network.lanes[id].street].lanes.size() == 1) {
        scene.shunned_until_s[id] = scene.time_s + 1.0;
    }
    const std::optional<Approach::Stake> stake = stake_at_line(learner, -before_m.to);
    for (const LaneId way : ways) {
        if (stake && may_take(network, learner, way) && (open(way) || stake == Approach::Stake::claimed)) {
            scene.approaches.add(way, {*stake, before_m, print.speed_mps});
            foresee(scene, way, before_m, print.speed_mps);
        }
    }
}

}  // namespace lukao::traffic
