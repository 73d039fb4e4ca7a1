#pragma once

#include <span>

#include "lukao/site/site.h"

namespace lukao {

/// A short road of arcs and straights that leaves `from`, passes each of `through`, and arrives square at
/// `to`. It runs straight for at least its first `straight_m`. There always is one, if need be with a loop.
Road curved_road(const Pose& from, double straight_m, std::span<const Vec2> through, const Pose& to);

}  // namespace lukao
