#pragma once

#include <algorithm>
#include <vector>

#include "lukao/math/pose.h"
#include "lukao/math/random.h"
#include "lukao/sync/attitude.h"
#include "lukao/sync/bits.h"
#include "lukao/sync/entity.h"

// Motions whose true state is known at every moment.

namespace lukao::sync {

inline constexpr double frame_s = 1.0 / 60.0;

/// East from the origin.
inline EntityState straight(double time_s, double speed_mps, double acceleration_mps2 = 0.0) {
    return {{time_s},
            {(speed_mps + acceleration_mps2 * time_s / 2.0) * time_s, 0.0, 0.0},
            {speed_mps + acceleration_mps2 * time_s, 0.0, 0.0}};
}

/// Anticlockwise round the origin.
inline EntityState circling(double time_s, double speed_mps = 8.0, double radius_m = 15.0) {
    const double angle_rad = time_s * speed_mps / radius_m;
    return {{time_s},
            Vec3(direction(angle_rad) * radius_m, 0.0),
            Vec3(left_of(direction(angle_rad)) * speed_mps, 0.0),
            attitude_of({angle_rad + pi / 2.0})};
}

inline Vec3 any_vector(Random& random, double reach) {
    return {random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(-reach, reach)};
}

inline Quat any_attitude(Random& random) {
    return attitude_of(
        {random.uniform(-pi, pi), random.uniform(-pi / 2.0, pi / 2.0), random.uniform(-pi, pi)});
}

inline Bytes any_bytes(Random& random, std::uint32_t most) {
    Bytes bytes(random.below(most + 1));
    for (std::uint8_t& byte : bytes) {
        byte = static_cast<std::uint8_t>(random.next());
    }
    return bytes;
}

inline double angle_between(const Quat& from, const Quat& to) {
    return glm::length(turn_between(from, to));
}

/// The largest second difference of some positions.
inline double jump_in(const std::vector<EntityState>& frames) {
    double largest_m = 0.0;
    for (std::size_t index = 2; index < frames.size(); ++index) {
        const Vec3 bend =
            frames[index].position - 2.0 * frames[index - 1].position + frames[index - 2].position;
        largest_m = std::max(largest_m, glm::length(bend));
    }
    return largest_m;
}

}  // namespace lukao::sync
