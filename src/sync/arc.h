#pragma once

#include "lukao/math/vec.h"

namespace lukao::sync {

/// Motion over the ground that speeds up and turns at rates which slowly die away, and that stops rather than
/// backs up. It starts at the origin, heading along x.
struct Arc {
    double speed_mps = 0.0;
    double acceleration_mps2 = 0.0;
    double turn_rate_radps = 0.0;

    /// When it comes to rest; infinite if it never does.
    double stop_s() const;
    Vec2 velocity(double ahead_s) const;
    /// Within a thousandth for up to a quarter turn.
    Vec2 travel(double ahead_s) const;
};

/// For how many seconds' worth a trend has acted after `ahead_s`, given that it dies away.
double trend_s(double ahead_s);

}  // namespace lukao::sync
