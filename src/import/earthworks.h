#pragma once

#include <vector>

#include "lukao/import/road_levels.h"
#include "lukao/site/grid_index.h"

namespace lukao {

/// The shape of the roads, and of the land once they are built. Those of one layer are level across and blend
/// where they meet. The land is cut or banked to suit those that lie on it.
class Earthworks {
public:
    /// The terrain must outlive it.
    Earthworks(const StreetPlan& plan, const Layout& layout, const Terrain& terrain);

    double road_m(Vec2 point, int layer = 0) const;
    /// A kerb's height above the road beside it, and the terrain's own further off.
    double land_m(Vec2 point) const;

    /// Tells the lanes of the layout's network how high they are, and where they leave the land.
    void survey(Network& network) const;

    const Layering& layering() const {
        return layering_;
    }

private:
    /// A seam, and how far the layer that is further from the land must rise to meet the other, at each end.
    struct Step {
        Segment across;
        int layer = 0;
        Interval rise_m;
    };

    bool shapes(std::size_t level, int layer) const;
    double blended_m(Vec2 point, int layer) const;

    const Terrain& terrain_;
    Layering layering_;
    std::vector<int> next_layers_;  ///< For each level: the layer beyond a seam close by, or else its own.
    std::vector<Step> steps_;
    GridIndex index_;
};

}  // namespace lukao
