#pragma once

#include <array>
#include <cstddef>

#include "lukao/sync/arc.h"
#include "lukao/sync/entity.h"
#include "lukao/sync/ring.h"

namespace lukao::sync {

/// Axes that follow an entity's way over the ground: along it, to its left, and up. In them, a bend to the
/// north looks like a bend to the east, and reversing like driving on, so that what is learnt from one serves
/// for all.
class Way {
public:
    Way() = default;
    /// A crawling entity's velocity is mostly noise, so its attitude has a say.
    Way(Vec3 velocity, const Quat& attitude);

    Vec3 to_local(Vec3 world) const;
    Vec3 to_world(Vec3 local) const;

private:
    Vec2 forwards_{1.0, 0.0};
};

/// What an entity's last few updates show, as the adaptive model sees it.
struct RecentMotion {
    /// How many steps into the past it looks.
    static constexpr std::size_t lags = 5;
    static constexpr std::size_t clue_count = 12;
    /// All are of the order of an acceleration in m/s², so that one ridge suits them.
    using Clues = std::array<double, clue_count>;

    EntityState state;
    Way way;
    /// The newest acceleration and turn, carried on.
    Arc arc;
    /// For each axis of the way, what may foretell a departure from the arc.
    std::array<Clues, 3> clues{};
};

/// Samples `history` every `step_s` back from its newest state, which makes uneven updates even.
RecentMotion recent_motion(const Ring<EntityState>& history, double step_s);

/// The state at a time within `history`.
EntityState recall(const Ring<EntityState>& history, SimTime time);

}  // namespace lukao::sync
