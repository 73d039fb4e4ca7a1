#pragma once

#include <cmath>

#include "lukao/math/vec.h"

// Where roads cross without meeting, only their heights tell them apart.

namespace lukao {

/// From a tunnel's floor to its roof.
inline constexpr double headroom_m = 4.6;
/// From a bridge's road down to its underside.
inline constexpr double deck_depth_m = 0.6;

/// For two heights at about the same place. Roads that cross are nearly twice this far apart.
inline bool on_one_level(double one_m, double other_m) {
    constexpr double gap_m = 3.0;
    return std::abs(one_m - other_m) < gap_m;
}

/// Whether two places could be on one road, which may climb on its way from one to the other.
inline bool on_one_level(const Vec3& one, const Vec3& other) {
    constexpr double steepest = 0.12;
    const double climb_m = steepest * glm::distance(Vec2(one), Vec2(other));
    return on_one_level(std::fmax(0.0, std::abs(one.z - other.z) - climb_m), 0.0);
}

}  // namespace lukao
