#pragma once

#include "lukao/math/vec.h"

/// Rotations, with the same bits on every platform. A quaternion and its negative are the same attitude.
namespace lukao::sync {

/// Right-handed turns about z, then the new y, then the new x. With z up, positive pitch lowers the nose.
struct Angles {
    double yaw_rad = 0.0;
    double pitch_rad = 0.0;
    double roll_rad = 0.0;
};

Quat attitude_of(const Angles& angles);
/// Pitch is in [-pi/2, pi/2], the others in [-pi, pi].
Angles angles_of(const Quat& attitude);

/// The shortest turn from one attitude to another: its axis in the world, times its angle in radians.
Vec3 turn_between(const Quat& from, const Quat& to);
/// The inverse of `turn_between`.
Quat turned(const Quat& attitude, Vec3 turn_rad);
/// `share` is 0 at `from` and 1 at `to`, and may lie outside.
Quat slerp(const Quat& from, const Quat& to, double share);

}  // namespace lukao::sync
