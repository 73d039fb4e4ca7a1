#pragma once

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Sets a vehicle's acceleration and room for this step from all that lies along its path.
void choose_speed(Scene& scene, Vehicle& vehicle);

}  // namespace lukao::traffic
