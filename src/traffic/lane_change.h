#pragma once

#include "lukao/traffic/scene.h"

// Changes of lane by MOBIL (Kesting, Treiber and Helbing, 2007), for a vehicle that is wholly on a street.

namespace lukao::traffic {

/// The side, if any, on which the vehicle and those behind it would together be better off.
Turn lane_worth_taking(const Scene& scene, const Vehicle& vehicle);

/// Begins the change that the vehicle has been signalling, if that is safe now.
void try_lane_change(Scene& scene, Vehicle& vehicle);

}  // namespace lukao::traffic
