#pragma once

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Moves a vehicle by one step, once every vehicle has chosen its speed.
void drive(Scene& scene, Vehicle& vehicle);

TrafficUser as_seen(const Scene& scene, const Vehicle& vehicle);

}  // namespace lukao::traffic
