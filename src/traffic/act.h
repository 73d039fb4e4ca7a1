#pragma once

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// One staging, from being asked for until it is over.
struct Act {
    std::uint32_t learner_id = 0;
    Staging staging;

    std::uint32_t actor_id = 0;  ///< None until someone is cast.
    bool begun = false;          ///< The actor is under way, and is no longer replaced if lost.
    bool over = false;

    double distance_m = HUGE_VAL;  ///< From the learner's nose to the place; negative once past it.
    double nearest_m = HUGE_VAL;
    double stalled_s = 0.0;  ///< Since the learner last came nearer.
    double absent_s = 0.0;   ///< Since the learner was last on the roads.
    double queued_s = 0.0;   ///< How long the learner has stood in a queue near the place.
};

/// Farther off than this, nobody is cast yet.
inline constexpr double casting_m = 260.0;
/// Nearer than this, an actor is provided even if somebody has to vanish in sight.
inline constexpr double urgent_m = 110.0;

/// Each casts an actor if there is none, and cues them for this step.
void play_vehicle(Scene& scene, Act& act, const Learner& learner);
void play_pedestrian(Scene& scene, Act& act, const Learner& learner);

/// The crossing that a pedestrian's staging means, if the lane has one there.
const LaneCrossing* staged_crossing(const Network& network, const Staging& staging);

/// A vehicle or a walker who is still there.
template <class User>
User* find_user(std::vector<User>& users, std::uint32_t id) {
    const auto found = std::ranges::lower_bound(users, id, {}, &User::id);
    return found != users.end() && found->id == id && !found->gone ? &*found : nullptr;
}

}  // namespace lukao::traffic
