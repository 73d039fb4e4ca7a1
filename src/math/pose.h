#pragma once

#include "lukao/math/portable.h"
#include "lukao/math/vec.h"

namespace lukao {

/// A place and a direction on the plan. Yaw is anticlockwise from east.
struct Pose {
    Vec2 position{0.0};
    double yaw_rad = 0.0;

    bool operator==(const Pose&) const = default;
};

inline Vec2 direction(double yaw_rad) {
    return {portable::cos(yaw_rad), portable::sin(yaw_rad)};
}

inline double yaw_of(Vec2 v) {
    return portable::atan2(v.y, v.x);
}

/// Local coordinates with x ahead of a pose and y to its left, or to its right if mirrored.
class Frame {
public:
    Frame() = default;
    explicit Frame(const Pose& origin, bool mirrored = false)
        : origin_(origin), x_axis_(direction(origin.yaw_rad)), handedness_(mirrored ? -1.0 : 1.0) {}

    Vec2 to_world(Vec2 local) const {
        return origin_.position + x_axis_ * local.x + left_of(x_axis_) * (local.y * handedness_);
    }

    Vec2 to_local(Vec2 world) const {
        const Vec2 offset = world - origin_.position;
        return {glm::dot(x_axis_, offset), cross(x_axis_, offset) * handedness_};
    }

    Pose to_world(const Pose& local) const {
        return {to_world(local.position), wrap_angle(origin_.yaw_rad + local.yaw_rad * handedness_)};
    }

    Pose to_local(const Pose& world) const {
        return {to_local(world.position), wrap_angle((world.yaw_rad - origin_.yaw_rad) * handedness_)};
    }

    const Pose& origin() const {
        return origin_;
    }

    bool mirrored() const {
        return handedness_ < 0.0;
    }

private:
    Pose origin_;
    Vec2 x_axis_{1.0, 0.0};
    double handedness_ = 1.0;
};

}  // namespace lukao
