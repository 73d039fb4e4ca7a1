#include "lukao/traffic/occupancy.h"

namespace lukao::traffic {

void occupy(Scene& scene, const Vehicle& vehicle) {
    const Interval body_m{vehicle.tail_m(), vehicle.nose_m};
    Occupant occupant{.speed_mps = vehicle.speed_mps,
                      .keep_m = vehicle.halt_m ? wide_gap_m : queue_gap_m,
                      .vehicle = &vehicle};
    for (const Leg& leg : vehicle.path.legs()) {
        if (leg.start_m > vehicle.nose_m) {
            break;
        }
        occupant.along_m = shifted(body_m, -leg.start_m);
        occupant.cleared = vehicle.cleared_m > leg.end_m;
        scene.occupants.add(leg.lane, occupant);
    }
    if (const auto& beside = vehicle.beside) {
        occupant.along_m = beside->borrowed_m.value_or(shifted(body_m, -beside->start_m));
        occupant.speed_mps = beside->borrowed_m ? 0.0 : vehicle.speed_mps;
        occupant.sort = beside->borrowed_m ? Occupant::Sort::vehicle : Occupant::Sort::leaving;
        occupant.cleared = false;
        scene.occupants.add(beside->lane, occupant);
    }
}

bool has_room(const Scene& scene, LaneId lane, double length_m, const Vehicle* except) {
    const double lane_m = scene.atlas.length_m(lane);
    double queue_m = lane_m;
    for (const Occupant& occupant : scene.occupants[lane]) {
        if (occupant.sort != Occupant::Sort::wish && occupant.speed_mps < standing_mps &&
            (except == nullptr || occupant.vehicle != except)) {
            queue_m = std::min(queue_m, occupant.along_m.from - occupant.keep_m + queue_gap_m);
        }
    }
    double room_m = queue_m;
    for (const Occupant& occupant : scene.occupants[lane]) {
        if (occupant.sort != Occupant::Sort::wish && occupant.along_m.from < queue_m &&
            (except == nullptr || occupant.vehicle != except)) {
            room_m -= occupant.along_m.to - occupant.along_m.from + queue_gap_m;
        }
    }
    for (const LaneId connection : scene.network.lanes[lane].previous) {
        for (const Approach& approach : scene.approaches[connection]) {
            if (approach.stake == Approach::Stake::claimed && approach.vehicle != nullptr &&
                approach.vehicle != except && approach.along_m.to < scene.atlas.length_m(connection)) {
                room_m -= approach.vehicle->size_m.x + queue_gap_m;
            }
        }
    }
    return room_m >= std::min(length_m + queue_gap_m, lane_m);
}

bool hinders(const Entry& entry, Interval along_m, double speed_mps, bool learner) {
    constexpr double least_learner_gap_m = 12.0;
    constexpr double wrong_way_s = 10.0;
    if (along_m.from >= entry.along_m.to) {
        return along_m.from - entry.along_m.to < -speed_mps * wrong_way_s;
    }
    const double forward_mps = std::max(speed_mps, 0.0);
    const double slowing_m =
        std::max(0.0, braking_m(forward_mps, gentle_mps2) - braking_m(entry.speed_mps, gentle_mps2));
    const double following_m =
        learner ? least_learner_gap_m + forward_mps * entry.learner_headway_s : queue_gap_m + forward_mps;
    return entry.along_m.from - along_m.to < following_m + slowing_m;
}

bool is_free(const Scene& scene, const Entry& entry) {
    for (const Occupant& occupant : scene.occupants[entry.lane]) {
        const bool learner = occupant.vehicle == nullptr;
        if ((learner || occupant.vehicle != entry.vehicle) &&
            hinders(entry, occupant.along_m, occupant.speed_mps, learner)) {
            return false;
        }
    }
    for (const LaneId connection : scene.network.lanes[entry.lane].previous) {
        for (const Approach& approach : scene.approaches[connection]) {
            const bool learner = approach.vehicle == nullptr;
            if ((learner ||
                 (approach.stake == Approach::Stake::claimed && approach.vehicle != entry.vehicle)) &&
                hinders(entry, shifted(approach.along_m, -scene.atlas.length_m(connection)),
                        approach.speed_mps, learner)) {
                return false;
            }
        }
    }
    return true;
}

bool has_crossing(const Lane& lane, Interval along_m) {
    return std::ranges::any_of(lane.crossings,
                               [&](const LaneCrossing& crossing) { return meet(crossing.along_m, along_m); });
}

}  // namespace lukao::traffic
