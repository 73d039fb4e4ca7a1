#include "lukao/traffic/director.h"

#include "lukao/traffic/casting.h"

namespace lukao::traffic {
namespace {

bool same_place(const Staging& a, const Staging& b) {
    return a.role == b.role && a.lane == b.lane && a.from_m == b.from_m;
}

void dismiss_actor(Scene& scene, Act& act) {
    if (Vehicle* actor = find_user(scene.vehicles, act.actor_id)) {
        release(*actor);
    }
    act.actor_id = 0;
}

/// Along the road when the learner is on that street. Elsewhere it is as the crow flies, and never short
/// unless they are heading there.
double distance_to_go_m(const Scene& scene, const Staging& staging, const Learner& learner) {
    constexpr double street_width_m = 12.0;
    const LaneCrossing* crossing =
        staging.role == Staging::Role::pedestrian ? staged_crossing(scene.network, staging) : nullptr;
    const double place_m =
        crossing != nullptr ? (crossing->along_m.from + crossing->along_m.to) / 2.0 : staging.from_m;
    const double way = staging.role == Staging::Role::oncoming_car ? -1.0 : 1.0;
    const Vec2 nose = learner.reckoned_nose();
    const Station station = scene.network.lanes[staging.lane].centre.locate(nose);
    const Vec2 course = scene.atlas.heading(staging.lane, station.along_m) * way;
    if (std::abs(station.left_m) < street_width_m && glm::dot(course, learner.known.ahead) > 0.5) {
        return (place_m - station.along_m) * way;
    }
    const Vec2 towards = scene.atlas.point(staging.lane, place_m) - nose;
    const bool heading_there = glm::dot(towards, learner.known.ahead) > 0.0 &&
                               glm::dot(towards, course) > 0.0 &&
                               glm::dot(course, learner.known.ahead) > -0.3;
    return heading_there ? glm::length(towards) : std::max(glm::length(towards), 1.5 * urgent_m);
}

void watch_learner(Scene& scene, Act& act, const Learner* learner) {
    // Long enough for the walk-round, the night lights and a few stalls.
    constexpr double lapse_s = 240.0;
    constexpr double longest_absence_s = 20.0;
    act.stalled_s += traffic_step_s;
    act.absent_s = learner != nullptr ? 0.0 : act.absent_s + traffic_step_s;
    if (learner != nullptr) {
        act.distance_m = distance_to_go_m(scene, act.staging, *learner);
    } else if (act.absent_s > longest_absence_s) {
        // They may only have paused, and get a new actor if they come back.
        dismiss_actor(scene, act);
    }
    if (act.distance_m < act.nearest_m - 1.0) {
        act.nearest_m = act.distance_m;
        act.stalled_s = 0.0;
    }
    const bool turned_away = act.nearest_m < urgent_m && act.distance_m > casting_m;
    act.over = act.over || act.stalled_s > lapse_s || turned_away;
}

}  // namespace

void Director::add(std::uint32_t learner_id, const Staging& staging) {
    for (Act& act : acts_) {
        if (act.learner_id == learner_id && same_place(act.staging, staging)) {
            act.over = true;
        }
    }
    acts_.push_back({learner_id, staging});
}

/// Where two learners have asked for the same, an actor who is still waiting is for the nearer.
void Director::share_actor(Act& act) {
    for (Act& other : acts_) {
        if (act.actor_id == 0 && other.actor_id != 0 && !other.begun &&
            same_place(act.staging, other.staging) && (other.over || act.distance_m < other.distance_m)) {
            std::swap(act.actor_id, other.actor_id);
        }
    }
}

void Director::direct(Scene& scene) {
    for (Act& act : acts_) {
        const auto found = std::ranges::find(scene.learners, act.learner_id, &Learner::id);
        const Learner* learner = found != scene.learners.end() ? &*found : nullptr;
        watch_learner(scene, act, learner);
        if (act.over || learner == nullptr) {
            continue;
        }
        share_actor(act);
        const bool awaits_turn =
            act.actor_id == 0 && std::ranges::any_of(acts_, [&](const Act& other) {
                return other.actor_id != 0 && !other.begun && same_place(act.staging, other.staging);
            });
        if (!awaits_turn) {
            (act.staging.role == Staging::Role::pedestrian ? play_pedestrian : play_vehicle)(scene, act,
                                                                                             *learner);
        }
    }
    for (Act& act : acts_) {
        if (act.over) {
            dismiss_actor(scene, act);
        }
    }
    std::erase_if(acts_, [](const Act& act) { return act.over; });
    for (Walker& walker : scene.walkers) {
        if (walker.staged && !scene.in_sight(walker.footway->origin) &&
            std::ranges::find(acts_, walker.id, &Act::actor_id) == acts_.end()) {
            walker.gone = true;
        }
    }
}

}  // namespace lukao::traffic
