#pragma once

#include "lukao/math/shapes.h"

namespace lukao {

/// A slab of a bridge or a tunnel: a parapet, a lining, a retaining wall, a portal or a pier. It stands to
/// the right of its line, and stops a car's wheels as a kerb does.
struct Wall {
    static constexpr double thickness_m = 0.4;

    Vec3 from{0.0};  ///< Of its foot.
    Vec3 to{0.0};
    double from_rise_m = 0.0;  ///< From its foot to its top.
    double to_rise_m = 0.0;

    /// Its back, and then its line backwards.
    Quad outline() const {
        const Vec2 out = -left_of(glm::normalize(Vec2(to - from))) * thickness_m;
        return {Vec2(from) + out, Vec2(to) + out, Vec2(to), Vec2(from)};
    }
};

}  // namespace lukao
