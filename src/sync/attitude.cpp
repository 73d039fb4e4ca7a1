#include "lukao/sync/attitude.h"

#include "lukao/math/pose.h"

namespace lukao::sync {
namespace {

/// Most things stand level, which saves the trigonometry.
Vec2 half_turn(double angle_rad) {
    return angle_rad == 0.0 ? Vec2(1.0, angle_rad) : direction(angle_rad / 2.0);
}

}  // namespace

Quat attitude_of(const Angles& angles) {
    const Vec2 yaw = half_turn(angles.yaw_rad);
    const Vec2 pitch = half_turn(angles.pitch_rad);
    const Vec2 roll = half_turn(angles.roll_rad);
    return Quat(yaw.x, 0.0, 0.0, yaw.y) * Quat(pitch.x, 0.0, pitch.y, 0.0) * Quat(roll.x, roll.y, 0.0, 0.0);
}

Angles angles_of(const Quat& attitude) {
    // These two vectors point at half the difference and half the sum of yaw and roll. Unlike the usual
    // arcsine, they lose no accuracy when the nose points straight up or down.
    const Vec2 difference{attitude.w + attitude.y, attitude.z - attitude.x};
    const Vec2 sum{attitude.w - attitude.y, attitude.z + attitude.x};
    const double half_difference_rad = yaw_of(difference);
    const double half_sum_rad = yaw_of(sum);
    return {
        .yaw_rad = wrap_angle(half_sum_rad + half_difference_rad),
        .pitch_rad = 2.0 * portable::atan2(glm::length(difference), glm::length(sum)) - pi / 2.0,
        .roll_rad = wrap_angle(half_sum_rad - half_difference_rad),
    };
}

Vec3 turn_between(const Quat& from, const Quat& to) {
    Quat turn = to * glm::conjugate(from);
    if (turn.w < 0.0) {
        turn = -turn;
    }
    const Vec3 axis{turn.x, turn.y, turn.z};
    const double sine = glm::length(axis);
    return sine > 0.0 ? axis * (2.0 * portable::atan2(sine, turn.w) / sine) : Vec3(0.0);
}

Quat turned(const Quat& attitude, Vec3 turn_rad) {
    const double angle_rad = glm::length(turn_rad);
    if (angle_rad == 0.0) {
        return attitude;
    }
    const Vec2 half = direction(angle_rad / 2.0);
    return Quat(half.x, turn_rad * (half.y / angle_rad)) * attitude;
}

Quat slerp(const Quat& from, const Quat& to, double share) {
    return turned(from, turn_between(from, to) * share);
}

}  // namespace lukao::sync
