#include "lukao/traffic/routing.h"

namespace lukao::traffic {
namespace {

bool has_bus_stop(const Street& street) {
    return std::ranges::find(street.zones, ZoneKind::bus_stop, &Zone::kind) != street.zones.end();
}

/// The number who are queueing in each lane of a street, on average.
double queue_on(const Scene& scene, const Street& street) {
    constexpr double crawling_mps = 2.0;
    double count = 0.0;
    for (const LaneId lane : street.lanes) {
        for (const Occupant& occupant : scene.occupants[lane]) {
            count += occupant.speed_mps < crawling_mps ? 1.0 : 0.0;
        }
    }
    return count / static_cast<double>(street.lanes.size());
}

/// The odds of taking a connection, against the others from its lane.
double appeal_of(const Scene& scene, LaneId connection, UserKind kind) {
    if (!scene.survey.admits(connection, kind)) {
        return 0.0;
    }
    constexpr std::array by_turn{2.5, 0.7, 1.0, 0.1};
    const Lane& way = scene.network.lanes[connection];
    const LaneId exit = way.next.front();
    const Street& street = scene.network.streets[scene.network.lanes[exit].street];
    double appeal = by_turn[static_cast<std::size_t>(way.connection->turn)];
    // Left to chance alone, ever more of the traffic would end up queueing at the slowest junction.
    const double crowding = queue_on(scene, street) / 3.0;
    appeal /= 1.0 + crowding * crowding * crowding;
    if (!scene.survey.endless(connection, kind)) {
        appeal *= 0.1;
    }
    if (scene.shunned_until_s[exit] > scene.time_s) {
        appeal *= 0.001;
    }
    if (kind == UserKind::e_bike && !scene.network.lanes[exit].cycles_only) {
        appeal *= 1e-6;
    }
    if (kind == UserKind::bus && has_bus_stop(street)) {
        appeal *= 4.0;
    }
    return appeal;
}

std::optional<LaneId> choose_way(Scene& scene, LaneId lane, UserKind kind) {
    std::optional<LaneId> chosen;
    double total = 0.0;
    for (const LaneId connection : scene.network.lanes[lane].next) {
        const double appeal = appeal_of(scene, connection, kind);
        total += appeal;
        if (appeal > 0.0 && scene.random.uniform() * total < appeal) {
            chosen = connection;
        }
    }
    return chosen;
}

}  // namespace

void plan_ahead(Scene& scene, Vehicle& vehicle) {
    constexpr double planned_m = 110.0;
    Path& path = vehicle.path;
    while (path.has_space_for(2)) {
        const Leg& last = path.legs().back();
        if (last.end_m > vehicle.nose_m + planned_m && can_wait_on(scene, last.lane)) {
            return;
        }
        const std::optional<LaneId> connection = choose_way(scene, last.lane, vehicle.kind);
        if (!connection) {
            return;
        }
        path.append(scene.atlas, *connection);
        path.append(scene.atlas, scene.network.lanes[*connection].next.front());
    }
}

void plan_again(Scene& scene, Vehicle& vehicle) {
    vehicle.path.forget_after(std::max(vehicle.nose_m, vehicle.cleared_m));
    plan_ahead(scene, vehicle);
}

bool is_dead_end(const Scene& scene, LaneId lane, UserKind kind) {
    return std::ranges::none_of(scene.network.lanes[lane].next,
                                [&](LaneId next) { return scene.survey.admits(next, kind); });
}

bool can_wait_on(const Scene& scene, LaneId lane) {
    return !scene.network.lanes[lane].connection && scene.atlas.length_m(lane) >= waiting_room_m;
}

void settle_in(Scene& scene, Vehicle& vehicle) {
    const Leg& leg = vehicle.leg();
    const Street& street = scene.network.streets[scene.network.lanes[leg.lane].street];
    const bool free_choice = vehicle.kind == UserKind::car;
    vehicle.liked_lane =
        free_choice ? scene.random.below(static_cast<std::uint32_t>(street.lanes.size())) : 0;
    if (vehicle.kind != UserKind::bus || leg.lane != street.lanes.front() || vehicle.cue_mps) {
        return;
    }
    const double nearest_m = vehicle.nose_m + braking_m(vehicle.speed_mps, gentle_mps2);
    for (const Zone& zone : street.zones) {
        const double stop_m = leg.start_m + (zone.along_m.from + zone.along_m.to + vehicle.size_m.x) / 2.0;
        if (zone.kind == ZoneKind::bus_stop && stop_m > nearest_m && stop_m < leg.end_m - waiting_room_m &&
            stop_m < vehicle.halt_m.value_or(leg.end_m)) {
            vehicle.halt_m = stop_m;
            vehicle.dwell_s = scene.random.uniform(9.0, 14.0);
        }
    }
}

}  // namespace lukao::traffic
