#include "lukao/traffic/lane_change.h"

#include "lukao/traffic/following.h"
#include "lukao/traffic/occupancy.h"
#include "lukao/traffic/routing.h"

namespace lukao::traffic {
namespace {

/// A possible change of lane.
struct Change {
    LaneId lane = 0;
    double along_m = 0.0;  ///< Of the nose, on that lane.
    double left_m = 0.0;   ///< Of the present lane, from that one.
    double length_m = 0.0;
};

struct Neighbours {
    const Occupant* ahead = nullptr;
    const Occupant* behind = nullptr;
};

Neighbours neighbours_of(const Scene& scene, const Vehicle& vehicle, LaneId lane, double along_m) {
    Neighbours found;
    for (const Occupant& other : scene.occupants[lane]) {
        if (other.vehicle == &vehicle) {
            continue;
        }
        if (other.along_m.to > along_m) {
            if (found.ahead == nullptr || other.along_m.from < found.ahead->along_m.from) {
                found.ahead = &other;
            }
        } else if (found.behind == nullptr || other.along_m.to > found.behind->along_m.to) {
            found.behind = &other;
        }
    }
    return found;
}

/// What a leader costs a follower, in acceleration, from what an empty road would allow.
double hindrance_mps2(const Vehicle& follower, double nose_m, const Occupant* leader) {
    if (leader == nullptr) {
        return 0.0;
    }
    const Lead lead{leader->along_m.from - nose_m, leader->speed_mps, leader->keep_m};
    const Lead nobody{HUGE_VAL, follower.speed_mps, 0.0};
    return accel_to_follow(follower.kind, follower.speed_mps, nobody) -
           accel_to_follow(follower.kind, follower.speed_mps, lead);
}

/// What being in a lane costs a vehicle, and in part the one behind.
double cost_mps2(const Scene& scene, const Vehicle& vehicle, LaneId lane, double along_m) {
    constexpr double politeness = 0.3;
    constexpr double liking_mps2 = 0.5;
    const auto [ahead, behind] = neighbours_of(scene, vehicle, lane, along_m);
    double cost = hindrance_mps2(vehicle, along_m, ahead);
    if (behind != nullptr && behind->vehicle != nullptr && behind->speed_mps > standing_mps) {
        const Occupant own{.along_m = {along_m - vehicle.size_m.x, along_m},
                           .speed_mps = vehicle.speed_mps,
                           .keep_m = queue_gap_m};
        cost += politeness * (hindrance_mps2(*behind->vehicle, behind->along_m.to, &own) -
                              hindrance_mps2(*behind->vehicle, behind->along_m.to, ahead));
    }
    const std::vector<LaneId>& lanes = scene.network.streets[scene.network.lanes[lane].street].lanes;
    const auto index = static_cast<double>(std::ranges::find(lanes, lane) - lanes.begin());
    cost += liking_mps2 * std::abs(index - static_cast<double>(vehicle.liked_lane));
    return scene.survey.endless(lane, vehicle.kind) ? cost : cost + 3.0 * liking_mps2;
}

/// If the lanes allow one that begins within `delay_m`.
std::optional<Change> possible_change(const Scene& scene, const Vehicle& vehicle, Turn side, double delay_m) {
    const LaneId own_id = vehicle.leg().lane;
    const Lane& own = scene.network.lanes[own_id];
    const std::optional<LaneId> id = side == Turn::left ? own.left : own.right;
    const Boundary boundary = side == Turn::left ? own.left_boundary : own.right_boundary;
    if (!id || boundary == Boundary::solid || boundary == Boundary::kerb ||
        !scene.survey.admits(*id, vehicle.kind)) {
        return std::nullopt;
    }
    const Atlas& atlas = scene.atlas;
    const double length_m = std::max(vehicle.size_m.x + 8.0, vehicle.speed_mps * 3.5);
    const double along_m = vehicle.along_m();
    const Interval used_m{along_m - vehicle.size_m.x, along_m + delay_m + length_m + vehicle.size_m.x};
    constexpr double sharpest_bend = 1.0 / 60.0;
    if (used_m.to > std::min(own.solid_from_m, atlas.length_m(own_id) - waiting_room_m) ||
        has_crossing(own, used_m) || atlas.sharpest(own_id, used_m) > sharpest_bend) {
        return std::nullopt;
    }
    const double middle_m = along_m - vehicle.size_m.x / 2.0;
    const Station there = atlas.station(*id, atlas.point(own_id, middle_m),
                                        middle_m * atlas.length_m(*id) / atlas.length_m(own_id));
    const Interval there_m = shifted(used_m, there.along_m - middle_m);
    const bool parallel =
        std::abs(cross(atlas.heading(own_id, middle_m), atlas.heading(*id, there.along_m))) < 0.02;
    if (!parallel || there_m.from < 0.0 ||
        there_m.to > std::min(scene.network.lanes[*id].solid_from_m, atlas.length_m(*id))) {
        return std::nullopt;
    }
    return Change{*id, there.along_m + vehicle.size_m.x / 2.0, there.left_m, length_m};
}

bool is_safe(const Scene& scene, const Vehicle& vehicle, const Change& change) {
    const Interval body_m{change.along_m - vehicle.size_m.x, change.along_m + queue_gap_m};
    const Occupant* ahead = neighbours_of(scene, vehicle, change.lane, change.along_m).ahead;
    if (ahead != nullptr) {
        const Lead lead{ahead->along_m.from - change.along_m, ahead->speed_mps, ahead->keep_m};
        const bool room_to_finish =
            lead.speed_mps > standing_mps || lead.gap_m > change.length_m + vehicle.size_m.x;
        if (!room_to_finish || accel_to_follow(vehicle.kind, vehicle.speed_mps, lead) < -1.0) {
            return false;
        }
    }
    return is_free(scene, {.lane = change.lane, .along_m = body_m, .speed_mps = vehicle.speed_mps}) &&
           has_room(scene, change.lane, vehicle.size_m.x);
}

/// Whether it would get past whoever stands ahead in the lane that it leaves.
bool gets_clear(const Scene& scene, const Vehicle& vehicle, const Path& path) {
    const Occupant* ahead = neighbours_of(scene, vehicle, vehicle.leg().lane, vehicle.along_m()).ahead;
    if (ahead == nullptr || ahead->speed_mps > standing_mps) {
        return true;
    }
    const Rect& outline = ahead->learner != nullptr ? ahead->learner->stretch : ahead->vehicle->outline;
    return !path.room_before(scene.atlas, {vehicle.nose_m, path.swerve->back_m.to + vehicle.size_m.x},
                             vehicle.size_m, outline.grown(0.35));
}

}  // namespace

Turn lane_worth_taking(const Scene& scene, const Vehicle& vehicle) {
    const bool calling = vehicle.halt_m && !vehicle.behind_learner;
    if (vehicle.kind == UserKind::e_bike || calling) {
        return Turn::straight;
    }
    Turn best = Turn::straight;
    double best_gain_mps2 = 0.0;
    for (const Turn side : {Turn::left, Turn::right}) {
        // Having begun to signal, a driver is not easily put off.
        const bool signalling = side == vehicle.intent;
        const double threshold_mps2 = signalling ? 0.0 : 0.3;
        const double delay_m = signalling ? 0.0 : vehicle.speed_mps * notice_s;
        const std::optional<Change> change = possible_change(scene, vehicle, side, delay_m);
        if (!change || (!signalling && !is_safe(scene, vehicle, *change))) {
            continue;
        }
        const double gain_mps2 = cost_mps2(scene, vehicle, vehicle.leg().lane, vehicle.along_m()) -
                                 cost_mps2(scene, vehicle, change->lane, change->along_m) - threshold_mps2;
        if (gain_mps2 > best_gain_mps2) {
            best = side;
            best_gain_mps2 = gain_mps2;
        }
    }
    return best;
}

void try_lane_change(Scene& scene, Vehicle& vehicle) {
    const std::optional<Change> change = possible_change(scene, vehicle, vehicle.intent, 0.0);
    if (!change || !is_safe(scene, vehicle, *change)) {
        return;
    }
    const double axle_m = vehicle.nose_m - vehicle.size_m.x * overhang_share;
    Path path(scene.atlas, change->lane, vehicle.nose_m - change->along_m);
    path.swerve = Swerve{change->left_m, {-2.0, -1.0}, {axle_m, axle_m + change->length_m}};
    if (!gets_clear(scene, vehicle, path)) {
        return;
    }
    vehicle.beside = {vehicle.leg().lane, vehicle.leg().start_m};
    vehicle.path = path;
    vehicle.cleared_m = vehicle.nose_m;
    vehicle.halt_m.reset();
    plan_ahead(scene, vehicle);
    occupy(scene, vehicle);
}

}  // namespace lukao::traffic
