#pragma once

#include "lukao/traffic/act.h"

// Finding the vehicles for stagings.

namespace lukao::traffic {

/// Takes one from the traffic if one is at hand, or else adds one. Gives none if that must wait.
Vehicle* cast(Scene& scene, const Act& act, const Learner& learner);

/// Ordinary traffic that could take over a part: on the lane, within a stretch, and not changing lane.
Vehicle* understudy(Scene& scene, LaneId lane, Interval along_m, std::optional<UserKind> kind);

/// Makes a vehicle an actor, who waits with its nose at a place on its lane.
void wait_at(Vehicle& actor, double along_m);
/// Makes it ordinary traffic again.
void release(Vehicle& actor);

/// Whether another learner would have to wait behind an actor with its nose there.
bool holds_up_another(const Scene& scene, const Act& act, double nose_m);

}  // namespace lukao::traffic
