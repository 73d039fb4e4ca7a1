#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace lukao {

// x is east, y north and z up. glm's arithmetic is portable; its trigonometry (slerp, angleAxis, angle) is
// not, so the core uses portable.h instead.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Quat = glm::dquat;

/// Positive when `b` points to the left of `a`.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn anticlockwise.
inline Vec2 left_of(Vec2 v) {
    return {-v.y, v.x};
}

}  // namespace lukao
