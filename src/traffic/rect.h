#pragma once

#include <algorithm>
#include <cmath>

#include "lukao/math/vec.h"

namespace lukao::traffic {

/// An outline at any angle. Unlike a Quad, it needs no trigonometry to make and no square root to compare.
struct Rect {
    Vec2 centre{0.0};
    Vec2 ahead{1.0, 0.0};  ///< Of unit length.
    Vec2 half_m{0.0};      ///< Along and across.

    /// Half the length of its shadow on a unit axis.
    double reach_m(Vec2 axis) const {
        return half_m.x * std::abs(glm::dot(ahead, axis)) + half_m.y * std::abs(cross(ahead, axis));
    }

    Rect grown(double margin_m) const {
        return {centre, ahead, half_m + margin_m};
    }

    /// The ground that it covers in moving straight on; backwards if negative.
    Rect stretched(double travel_m) const {
        return {centre + ahead * (travel_m / 2.0), ahead, {half_m.x + std::abs(travel_m) / 2.0, half_m.y}};
    }
};

/// No more than the distance between two outlines, and negative exactly when they overlap.
inline double separation_m(const Rect& a, const Rect& b) {
    const Vec2 between = b.centre - a.centre;
    const double cosine = std::abs(glm::dot(a.ahead, b.ahead));
    const double sine = std::abs(cross(a.ahead, b.ahead));
    const auto seen_from = [&](const Rect& own, const Rect& other) {
        const double along_m = own.half_m.x + other.half_m.x * cosine + other.half_m.y * sine;
        const double across_m = own.half_m.y + other.half_m.x * sine + other.half_m.y * cosine;
        return std::max(std::abs(glm::dot(own.ahead, between)) - along_m,
                        std::abs(cross(own.ahead, between)) - across_m);
    };
    return std::max(seen_from(a, b), seen_from(b, a));
}

inline bool within(Vec2 a, Vec2 b, double distance_m) {
    return glm::dot(a - b, a - b) < distance_m * distance_m;
}

}  // namespace lukao::traffic
