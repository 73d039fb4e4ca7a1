#include "lukao/traffic/casting.h"

#include "lukao/traffic/learner_ways.h"
#include "lukao/traffic/occupancy.h"
#include "lukao/traffic/population.h"

namespace lukao::traffic {
namespace {

/// No actor is put nearer ahead of a learner than this.
constexpr double casting_headway_s = 2.5;
/// As a cue: at its own speed.
constexpr double uncued_mps = 100.0;

UserKind kind_for(Staging::Role role) {
    return role == Staging::Role::bus ? UserKind::bus : UserKind::car;
}

/// Where on its lane the actor's nose waits.
double mark_m(const Scene& scene, const Act& act, const Learner& learner) {
    constexpr double run_up_m = 70.0;
    const Staging& staging = act.staging;
    const double length_m = size_of(kind_for(staging.role)).x;
    double nose_m = staging.from_m - run_up_m;
    if (staging.role != Staging::Role::oncoming_car) {
        // Further on, if it is asked for so late that the learner could not stop gently.
        const double speed_mps = std::max(learner.speed_mps, 0.0);
        const double needed_m =
            length_m + 15.0 + casting_headway_s * speed_mps + braking_m(speed_mps, gentle_mps2);
        nose_m = staging.from_m + length_m / 2.0 + std::max(0.0, needed_m - act.distance_m);
    }
    nose_m = std::max(nose_m, length_m + waiting_room_m);
    for (const LaneCrossing& crossing : scene.network.lanes[staging.lane].crossings) {
        if (meet(crossing.along_m, {nose_m - length_m - 1.0, nose_m + queue_gap_m})) {
            nose_m = crossing.along_m.to + length_m + queue_gap_m;
        }
    }
    return std::min(nose_m, scene.atlas.length_m(staging.lane) - queue_gap_m);
}

/// Removes the ordinary traffic that hinders an entry, where that is unseen or cannot wait. Says whether the
/// way is then free.
bool make_way_for(Scene& scene, const Entry& entry, bool urgent) {
    bool free = true;
    const auto remove = [&](const Vehicle* vehicle, Interval along_m, double speed_mps) {
        const bool learner = vehicle == nullptr;
        if (!hinders(entry, along_m, speed_mps, learner) || (!learner && vehicle->gone)) {
            return;
        }
        if (learner || vehicle->cue_mps || (!urgent && scene.in_sight(vehicle->outline.centre))) {
            free = false;
        } else {
            find_user(scene.vehicles, vehicle->id)->gone = true;
        }
    };
    for (const Occupant& occupant : scene.occupants[entry.lane]) {
        remove(occupant.vehicle, occupant.along_m, occupant.speed_mps);
    }
    for (const LaneId connection : scene.network.lanes[entry.lane].previous) {
        for (const Approach& approach : scene.approaches[connection]) {
            if (approach.stake == Approach::Stake::claimed || approach.vehicle == nullptr) {
                remove(approach.vehicle, shifted(approach.along_m, -scene.atlas.length_m(connection)),
                       approach.speed_mps);
            }
        }
    }
    return free;
}

}  // namespace

void wait_at(Vehicle& actor, double along_m) {
    actor.cue_mps = uncued_mps;
    actor.halt_m = actor.leg().start_m + along_m;
    actor.dwell_s = HUGE_VAL;
}

void release(Vehicle& actor) {
    actor.cue_mps.reset();
    actor.dwell_s = notice_s + 1.0;
    if (actor.kind != UserKind::bus) {
        actor.halt_m.reset();
    }
}

Vehicle* understudy(Scene& scene, LaneId lane, Interval along_m, std::optional<UserKind> kind) {
    for (const Occupant& occupant : scene.occupants[lane]) {
        const Vehicle* vehicle = occupant.vehicle;
        if (vehicle != nullptr && !vehicle->gone && !vehicle->cue_mps && !vehicle->path.swerve &&
            vehicle->kind == kind.value_or(vehicle->kind) && vehicle->leg().lane == lane &&
            vehicle->cleared_m <= vehicle->leg().end_m && vehicle->along_m() > along_m.from &&
            vehicle->along_m() < along_m.to) {
            return find_user(scene.vehicles, vehicle->id);
        }
    }
    return nullptr;
}

bool holds_up_another(const Scene& scene, const Act& act, double nose_m) {
    constexpr double held_up_m = 45.0;
    for (const Occupant& occupant : scene.occupants[act.staging.lane]) {
        if (occupant.sort == Occupant::Sort::learner && occupant.learner->id != act.learner_id &&
            occupant.learner->idle_s < learner_patience_s &&
            meet(occupant.along_m, {nose_m - held_up_m, nose_m})) {
            return true;
        }
    }
    return false;
}

Vehicle* cast(Scene& scene, const Act& act, const Learner& learner) {
    const LaneId lane = act.staging.lane;
    const UserKind kind = kind_for(act.staging.role);
    const double nose_m = mark_m(scene, act, learner);
    const double learner_m =
        act.staging.role == Staging::Role::oncoming_car ? 0.0 : act.staging.from_m - act.distance_m;
    if (holds_up_another(scene, act, nose_m)) {
        return nullptr;
    }
    Vehicle* actor = understudy(scene, lane, {std::max(nose_m - 80.0, learner_m + 40.0), nose_m}, kind);
    if (actor == nullptr || braking_mps2(actor->speed_mps, nose_m - actor->along_m()) > gentle_mps2) {
        const Entry entry{lane, {nose_m - size_of(kind).x, nose_m + queue_gap_m}, 0.0, casting_headway_s};
        if (entry.along_m.from < 0.0 || !make_way_for(scene, entry, act.distance_m < urgent_m)) {
            return nullptr;
        }
        actor = add_vehicle(scene, kind, lane, nose_m, 0.0);
    }
    if (actor != nullptr) {
        wait_at(*actor, nose_m);
    }
    return actor;
}

}  // namespace lukao::traffic
