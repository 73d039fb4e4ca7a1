#pragma once

#include "lukao/traffic/vehicle.h"

// How a driver chooses an acceleration. Each function gives the most that one thing allows, and the least of
// them is taken, as in IDM+ (Schakel, van Arem and Netten, 2010).

namespace lukao::traffic {

/// Whatever is to be followed.
struct Lead {
    double gap_m = 0.0;
    double speed_mps = 0.0;
    double keep_m = 0.0;  ///< The gap to leave at rest.
};

/// The speed that a vehicle would like where a lane permits `permitted_mps`.
double wanted_mps(const Vehicle& vehicle, double permitted_mps);

double accel_to_reach(const Vehicle& vehicle, double wanted_mps);
/// The Intelligent Driver Model's interaction term (Treiber, Hennecke and Helbing, 2000).
double accel_to_follow(UserKind kind, double speed_mps, const Lead& lead);
/// For stopping at a fixed place: steady braking, which is easier to reckon than IDM's creeping approach. It
/// aims for `aim_m`, and settles for anywhere short of `limit_m` rather than brake hard.
double accel_to_stop(double speed_mps, double aim_m, double limit_m);

}  // namespace lukao::traffic
