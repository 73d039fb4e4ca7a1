#pragma once

#include "lukao/traffic/scene.h"

// Getting round a parked learner where there is no lane to change to, by borrowing a stretch of the lane
// alongside, which may be the oncoming one.

namespace lukao::traffic {

/// Whether a vehicle is held up by a parked learner, and the road leaves a way round.
bool wants_detour(const Scene& scene, const Vehicle& vehicle);

/// Begins the detour, if all of it is free now.
void try_detour(Scene& scene, Vehicle& vehicle);

}  // namespace lukao::traffic
