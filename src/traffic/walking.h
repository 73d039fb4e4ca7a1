#pragma once

#include "lukao/traffic/scene.h"

// Pedestrians stay by their crossings, going over and after a while coming back, so they never have to appear
// or vanish.

namespace lukao::traffic {

/// Adds someone who waits at the end of a footway from which `way` leads across.
Walker& add_walker(Scene& scene, const Footway& footway, double way);

/// After the vehicles have chosen their speeds.
void walk(Scene& scene, Walker& walker);

/// Whether every learner could stop before a footway, braking no harder than this after `reaction_s`.
bool learners_can_stop(const Scene& scene, const Footway& footway, double reaction_s,
                       double deceleration_mps2);

TrafficUser as_seen(const Walker& walker);

}  // namespace lukao::traffic
