#pragma once

#include "lukao/traffic/scene.h"

// A vehicle passes a stop line only with a claim on its whole way to the next lane where it can wait. Each
// claim comes with room at the far end, and overlaps only earlier ones whose holders are already on their way
// out. So nobody in a junction waits for anybody outside it or later than them, and a junction cannot lock.

namespace lukao::traffic {

/// Enters a vehicle on the connections that it has claimed, and on those that it will ask for next.
void announce(Scene& scene, const Vehicle& vehicle);

/// Asks for the junction ahead when it is time to, and gives a claim up if that is needed and still gentle.
void negotiate(Scene& scene, Vehicle& vehicle);

}  // namespace lukao::traffic
