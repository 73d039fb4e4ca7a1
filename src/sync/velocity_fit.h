#pragma once

#include <array>
#include <cstddef>

#include "lukao/sync/entity.h"
#include "lukao/sync/ring.h"

namespace lukao::sync {

/// A polynomial through an entity's recent velocities, by least squares, and its integral: the method of
/// Zhang and others. Where the curve would brake through zero and back up, the entity stops instead.
class VelocityFit {
public:
    VelocityFit() = default;
    /// Fits the last `count` states, whose times must rise. The degree, at most 3, is lowered until they can
    /// bear it.
    VelocityFit(const Ring<EntityState>& states, std::size_t count, std::size_t degree);

    /// Both count seconds from the last state.
    Vec3 velocity(double ahead_s) const;
    Vec3 travel(double ahead_s) const;

private:
    Vec3 curve(double ahead_s) const;
    Vec3 integral(double ahead_s) const;
    void find_stop(Vec3 last_velocity);

    /// Of the powers of time, from the constant up.
    std::array<Vec3, 4> coefficients_{};
    /// A polynomial runs away in the end, so from here on the velocity is held.
    double end_s_ = 5.0;
    bool stops_ = false;
};

}  // namespace lukao::sync
