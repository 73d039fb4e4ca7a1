#pragma once

#include "lukao/data/fields.h"
#include "lukao/math/pose.h"

namespace lukao {

/// Where a picture from above lies on the plan.
struct Aerial {
    Pose centre;  ///< Its yaw is that of the picture's right-hand direction.
    Vec2 size_m{0.0};
};

/// Reads the document of aerial.json. Problems are left in `fields`.
Aerial read_aerial(const Fields& fields);

}  // namespace lukao
