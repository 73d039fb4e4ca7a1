#include "lukao/import/ground_builder.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/mesh_writer.h"

namespace lukao {
namespace {

Region region_of(const Box& box) {
    return Region(place(Frame(), box));
}

/// The holes in a carriageway that are too narrow for a pavement on each side, such as medians.
Region narrow_islands(const Region& carriageway) {
    std::vector<Region> islands;
    for (const Ring& ring : carriageway.outlines()) {
        double twice_area_m2 = 0.0;
        double perimeter_m = 0.0;
        for (const Segment& side : sides_of({&ring, 1})) {
            twice_area_m2 += cross(side.from, side.to);
            perimeter_m += glm::distance(side.from, side.to);
        }
        // A hole runs clockwise, so its area comes out negative.
        const double mean_width_m = -twice_area_m2 / perimeter_m;
        if (mean_width_m > 0.0 && mean_width_m < 2.0 * pavement_width_m) {
            islands.emplace_back(ring);
        }
    }
    return Region::union_of(islands);
}

Region areas_of(const StreetPlan& plan, std::initializer_list<AreaKind> kinds) {
    std::vector<Region> areas;
    for (const StreetPlan::Area& area : plan.areas) {
        if (std::ranges::count(kinds, area.kind) > 0) {
            areas.push_back(Region::with_holes(area.rings));
        }
    }
    return Region::union_of(areas);
}

/// Covers the ground block by block, since operations on a whole town's outlines are slow.
class GroundLayer {
public:
    GroundLayer(const StreetPlan& plan, const Region& carriageway, const Terrain& terrain,
                const Earthworks& earthworks)
        : carriageway_(carriageway),
          terrain_(terrain),
          earthworks_(earthworks),
          islands_(narrow_islands(carriageway)),
          water_(areas_of(plan, {AreaKind::water, AreaKind::sea})),
          sea_(areas_of(plan, {AreaKind::sea}).grown(rounding_m)) {}

    void cover(const Box& block) {
        constexpr double tolerance_m = 0.05;
        const Box surroundings = block.grown(2.0 * pavement_width_m);
        const Region roads = carriageway_.within(surroundings);
        const Region paved =
            roads.grown(pavement_width_m).simplified(tolerance_m).without(islands_.within(surroundings));
        quay_ = sea_.area_m2() > 0.0 ? paved.grown(rounding_m) : Region();
        // The yard has facets of its own, so that none that slopes reaches into it.
        const Region yard =
            terrain_.yard().meets(block) ? region_of(terrain_.yard()).within(block) : Region();
        const Region open = region_of(block).without(yard).without(paved);
        const Region water = water_.within(surroundings);
        lay(roads.within(block), Surface::road);
        lay(paved.without(roads).within(block), Surface::pavement);
        lay(open.within(water), Surface::water);
        lay(open.without(water), Surface::grass);
        lay(yard, Surface::grass);
    }

    GroundMesh take() {
        return std::move(mesh_);
    }

private:
    static constexpr double rounding_m = 0.01;

    void lay(const Region& part, Surface surface) {
        MeshWriter& writer = surface == Surface::road ? road_ : land_;
        tile(part, terrain_.detail_m(), [&](const Triangle2& triangle) { writer.add(triangle, surface); });
    }

    /// Elevation data blurs a shore, but the sea is level right up to it.
    double land_m(Vec2 point) const {
        return sea_.contains(point) && !quay_.contains(point) ? terrain_.sea_level_m()
                                                              : earthworks_.land_m(point);
    }

    const Region& carriageway_;
    const Terrain& terrain_;
    const Earthworks& earthworks_;
    Region islands_;
    Region water_;
    Region sea_;
    Region quay_;  ///< The paving of the present block.
    GroundMesh mesh_;
    MeshWriter road_{mesh_, [this](Vec2 point) {
                         return earthworks_.road_m(point);
                     }};
    MeshWriter land_{mesh_, [this](Vec2 point) {
                         return land_m(point);
                     }};
};

}  // namespace

GroundMesh build_ground(const StreetPlan& plan, const Region& carriageway, const Terrain& terrain,
                        const Earthworks& earthworks, const Box& extent) {
    constexpr int block_cells = 24;
    const double cell_m = terrain.detail_m();
    const glm::ivec2 low(glm::floor(extent.low / cell_m));
    const glm::ivec2 high(glm::ceil(extent.high / cell_m));
    GroundLayer layer(plan, carriageway, terrain, earthworks);
    for (int row = low.y; row < high.y; row += block_cells) {
        for (int column = low.x; column < high.x; column += block_cells) {
            const glm::ivec2 first{column, row};
            layer.cover({Vec2(first) * cell_m, Vec2(glm::min(first + block_cells, high)) * cell_m});
        }
    }
    return layer.take();
}

std::vector<Ring> kerbs_of(const Region& carriageway) {
    constexpr double shortest_m = 0.02;
    std::vector<Ring> kerbs;
    for (const Ring& outline : carriageway.outlines()) {
        Ring kept{outline.front()};
        for (const Vec2 corner : outline) {
            if (glm::distance(corner, kept.back()) >= shortest_m &&
                glm::distance(corner, kept.front()) >= shortest_m) {
                kept.push_back(corner);
            }
        }
        if (kept.size() >= 3) {
            kerbs.push_back(std::move(kept));
        }
    }
    return kerbs;
}

}  // namespace lukao
