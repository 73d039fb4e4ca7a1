#pragma once

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Chooses a way on at each junction until the path reaches far enough, and ends on a lane to wait in or at a
/// dead end. Nobody has a destination.
void plan_ahead(Scene& scene, Vehicle& vehicle);
/// Chooses afresh beyond what the vehicle has claimed.
void plan_again(Scene& scene, Vehicle& vehicle);

bool is_dead_end(const Scene& scene, LaneId lane, UserKind kind);
/// Whether a vehicle can stand on a lane clear of the junctions.
bool can_wait_on(const Scene& scene, LaneId lane);

/// Picks the lane that a driver would like on this street, and the stop at which a bus will call.
void settle_in(Scene& scene, Vehicle& vehicle);

}  // namespace lukao::traffic
