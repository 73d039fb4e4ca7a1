#pragma once

#include "lukao/traffic/scene.h"

// Who goes first on one connection of a vehicle's path.

namespace lukao::traffic {

/// A vehicle or a learner. Once it has a claim, a vehicle heeds only learners.
bool someone_goes_first(const Scene& scene, const Vehicle& vehicle, const Leg& leg, bool claimed);
bool walker_goes_first(const Scene& scene, const Vehicle& vehicle, const Leg& leg);

/// After a long wait, or in the last of a green light, a vehicle goes before any with priority that has no
/// claim yet, and so can stop gently. Otherwise a busy road would let nobody turn.
bool presses_on(const Scene& scene, const Vehicle& vehicle, const Leg& leg);

/// Where on a claimed connection a vehicle's nose must wait for an earlier claim to be used up, if anywhere.
std::optional<double> waiting_place_m(const Scene& scene, const Vehicle& vehicle, const Leg& connection);

}  // namespace lukao::traffic
