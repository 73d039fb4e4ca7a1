#include "lukao/traffic/casting.h"

namespace lukao::traffic {
namespace {

constexpr double slow_car_mps = 15.0 / 3.6;
/// An actor does not keep a learner queueing behind others for longer than this.
constexpr double queueing_s = 2.0;

void set_off(Act& act, Vehicle& actor) {
    act.begun = true;
    actor.halt_m.reset();
}

/// Where the learner's nose is on the staged lane, if they are on its street.
double learner_along_m(const Act& act) {
    return act.staging.from_m +
           (act.staging.role == Staging::Role::oncoming_car ? act.distance_m : -act.distance_m);
}

void cue_slow_car(Scene& scene, Act& act, Vehicle& actor) {
    constexpr double near_m = 40.0;
    constexpr double left_behind_m = 50.0;
    const double tail_m = actor.along_m() - actor.size_m.x;
    const double gap_m = tail_m - learner_along_m(act);
    // Whoever catches up with it ahead of the learner takes over, so that there is only one to overtake.
    const Interval between_m{std::max(tail_m - 12.0, learner_along_m(act) + 5.0), tail_m};
    if (Vehicle* follower = understudy(scene, act.staging.lane, between_m, std::nullopt)) {
        wait_at(*follower, actor.along_m());
        release(actor);
        act.actor_id = follower->id;
        return;
    }
    if (act.begun || gap_m < near_m || act.queued_s > queueing_s) {
        set_off(act, actor);
        actor.cue_mps = slow_car_mps;
    }
    act.over = (act.begun && actor.along_m() > act.staging.to_m) || gap_m < -left_behind_m;
}

void cue_oncoming_car(Act& act, Vehicle& actor, const Learner& learner) {
    constexpr double least_mps = 5.0;
    constexpr double committed_m = 20.0;
    const double to_go_m = act.staging.from_m - actor.along_m();
    const double matching_mps =
        std::max(to_go_m, 0.0) * std::max(learner.speed_mps, 0.0) / std::max(act.distance_m, 1.0);
    if (act.distance_m < committed_m) {
        set_off(act, actor);
        actor.cue_mps = std::max(matching_mps, least_mps);
    } else if (act.begun || matching_mps > least_mps) {
        set_off(act, actor);
        actor.cue_mps = matching_mps;
    }
    act.over = actor.along_m() > learner_along_m(act);
}

void cue_bus(Act& act, Vehicle& actor, const Learner& learner) {
    const double gap_m = actor.along_m() - actor.size_m.x - learner_along_m(act);
    const bool in_its_lane = learner.place && learner.place->lane == act.staging.lane;
    const bool passed = gap_m < -actor.size_m.x - 10.0;
    act.over = passed || (in_its_lane && gap_m < 25.0) || act.queued_s > queueing_s;
}

}  // namespace

void play_vehicle(Scene& scene, Act& act, const Learner& learner) {
    const Staging& staging = act.staging;
    Vehicle* actor = find_user(scene.vehicles, act.actor_id);
    if (actor == nullptr && !act.begun && act.distance_m > 0.0 && act.distance_m < casting_m) {
        actor = cast(scene, act, learner);
    }
    act.actor_id = actor != nullptr ? actor->id : 0;
    // Others keep away from the lane, and from the one that the learner will overtake in.
    const Street& street = scene.network.streets[scene.network.lanes[staging.lane].street];
    if (act.distance_m < 2.0 * casting_m && street.lanes.size() == 1) {
        scene.shunned_until_s[staging.lane] = scene.time_s + 1.0;
        if (staging.role == Staging::Role::slow_car && street.oncoming) {
            scene.shunned_until_s[scene.network.streets[*street.oncoming].lanes.back()] = scene.time_s + 1.0;
        }
    }
    if (actor == nullptr || actor->leg().lane != staging.lane) {
        act.over = act.begun || act.distance_m <= 0.0;
        return;
    }
    if (!act.begun && holds_up_another(scene, act, actor->along_m())) {
        release(*actor);
        act.actor_id = 0;
        return;
    }
    // One who is held up in sight of the actor may be in a queue behind it.
    if (act.distance_m < urgent_m && learner.standing_s > 0.0 && learner.idle_s == 0.0 && !learner.at_red) {
        act.queued_s += traffic_step_s;
    }
    if (staging.role == Staging::Role::slow_car) {
        cue_slow_car(scene, act, *actor);
    } else if (staging.role == Staging::Role::oncoming_car) {
        cue_oncoming_car(act, *actor, learner);
    } else {
        cue_bus(act, *actor, learner);
    }
}

}  // namespace lukao::traffic
