#pragma once

#include "lukao/site/item.h"

namespace lukao {

/// The hill's shape along its lane: up, a level top, and down again, joined by vertical curves. Each x is
/// where two straight grades would meet; the pole line is at x = 0.
struct HillProfile {
    explicit HillProfile(const ItemSize& size);

    double height_m(double x) const;

    double gradient;
    double foot_x;
    double crest_x;
    double descent_x;
    double end_x;
};

/// The grass banks beside a hill fall to the level over this distance.
inline constexpr double bank_width_m = 4.0;

/// The ground's height at a point in a hill's coordinates, banks included.
double hill_height_m(const Item& hill, Vec2 local);

}  // namespace lukao
