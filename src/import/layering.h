#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "lukao/import/layout.h"

// Which parts of the roads are off the land. Layer 0 is the land, bridges are above it and tunnels below. The
// roads of one layer form one surface, so only those of different layers can cross.

namespace lukao {

inline constexpr double level_spacing_m = 4.0;

/// One place along the middle of a road.
struct RoadLevel {
    Vec2 at{0.0};
    Vec2 heading{1.0, 0.0};
    double half_width_m = 0.0;
    std::size_t road = 0;
    double along_m = 0.0;
    std::optional<std::size_t>
        node;               ///< If it lies in a junction or a dead end, rather than between lanes' ends.
    int planned_layer = 0;  ///< As the plan's spans have it.
    int layer = 0;          ///< As it is built, with ramps.
    double height_m = 0.0;  ///< Not known until the roads are levelled.
};

/// Where a road passes from one layer to another.
struct Seam {
    std::size_t level = 0;  ///< The first one beyond it.
    Segment across;
};

struct Stretch {
    Interval along_m;
    int layer = 0;
};

struct Layering {
    std::vector<RoadLevel> levels;                               ///< Every few metres, road by road.
    std::vector<std::pair<std::size_t, std::size_t>> crossings;  ///< Levels that share ground: upper, lower.
    std::vector<Seam> seams;
    std::vector<int> nodes;                   ///< A junction lies wholly in one layer.
    std::vector<std::vector<Stretch>> lanes;  ///< Each lane's, from end to end.
};

/// A span that crosses another road is lengthened by its ramps, as far as the next junction. A junction
/// leaves the land if most of its roads do.
Layering layer_roads(const StreetPlan& plan, const Layout& layout);

}  // namespace lukao
