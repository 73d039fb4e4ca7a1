#pragma once

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Signals, begins and ends a vehicle's changes of lane and its detours round parked learners.
void steer(Scene& scene, Vehicle& vehicle);

}  // namespace lukao::traffic
