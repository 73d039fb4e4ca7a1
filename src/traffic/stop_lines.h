#pragma once

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Vehicles stop this far before a stop line.
inline constexpr double line_gap_m = 0.8;

/// Whether a light or a stop sign holds a vehicle before a connection.
bool line_holds(const Scene& scene, const Vehicle& vehicle, const Leg& connection);

/// Releases a vehicle from a stop sign at which it has stood for a moment.
void note_full_stop(Vehicle& vehicle);

}  // namespace lukao::traffic
