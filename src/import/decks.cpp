#include "lukao/import/decks.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/curves.h"
#include "lukao/import/ground_builder.h"
#include "lukao/import/mesh_writer.h"

namespace lukao {
namespace {

/// The depths below the land at which a road is in an open cutting.
constexpr Interval cutting_m{-deck_depth_m - 0.2, headroom_m + 0.4};
constexpr double parapet_m = 1.0;
constexpr double deck_cell_m = 6.0;

/// A convex shape. Each corner's z is how far the land is above the road there.
using DepthShape = std::vector<Vec3>;

/// The part of a shape that is deeper than a limit, or with a `sign` of -1, shallower.
DepthShape part_beyond(const DepthShape& shape, double limit_m, double sign) {
    DepthShape kept;
    for (std::size_t corner = 0; corner < shape.size(); ++corner) {
        const Vec3& from = shape[corner];
        const Vec3& to = shape[(corner + 1) % shape.size()];
        if (sign * (from.z - limit_m) >= 0.0) {
            kept.push_back(from);
        }
        if ((from.z - limit_m) * (to.z - limit_m) < 0.0) {
            kept.emplace_back(Vec2(from + (to - from) * ((limit_m - from.z) / (to.z - from.z))), limit_m);
        }
    }
    return kept;
}

bool is_storable(const Wall& wall) {
    constexpr double shortest_m = 0.02;
    return glm::distance(Vec2(wall.from), Vec2(wall.to)) > shortest_m;
}

class DeckBuilder {
public:
    DeckBuilder(const Earthworks& earthworks, Town& town)
        : earthworks_(earthworks), town_(town), land_(town.ground) {}

    void lay(const Region& carriageway, int layer) {
        MeshWriter writer(decks_, [&](Vec2 point) { return earthworks_.road_m(point, layer); });
        const auto add = [&](const DepthShape& shape, Surface surface) {
            for (std::size_t corner = 1; corner + 1 < shape.size(); ++corner) {
                writer.add({Vec2(shape[0]), Vec2(shape[corner]), Vec2(shape[corner + 1])}, surface);
            }
        };
        const auto lay_piece = [&](const DepthShape& whole) {
            const DepthShape open = part_beyond(whole, cutting_m.to, -1.0);
            add(open, Surface::deck);
            add(part_beyond(whole, cutting_m.to, 1.0), Surface::tunnel);
            add_portal(open, layer);
            if (const DepthShape cutting = part_beyond(open, cutting_m.from, 1.0); cutting.size() > 2) {
                cuttings_.emplace_back(Ring(cutting.begin(), cutting.end()));
            }
        };
        tile(carriageway, deck_cell_m, [&](const Triangle2& triangle) {
            std::ranges::for_each(even_pieces(triangle, layer), lay_piece);
        });
    }

    /// Cuts the land away, and puts the decks after it in the town's mesh.
    void join_land() {
        // The walls hide the edge.
        const Region hole = Region::union_of(cuttings_).grown(Wall::thickness_m / 2.0).simplified(0.05);
        std::vector<Box> reaches;
        reaches.reserve(cuttings_.size());
        for (const Region& cutting : cuttings_) {
            if (cutting.area_m2() > 0.0) {
                reaches.push_back(cutting.extent().grown(Wall::thickness_m));
            }
        }
        const GridIndex index(reaches, deck_cell_m);
        GroundMesh& mesh = town_.ground;
        mesh.facets.clear();
        for (const GroundMesh::Facet& facet : land_.mesh().facets) {
            add_land(facet, hole, index);
        }
        const auto first = static_cast<std::uint32_t>(mesh.corners.size());
        std::ranges::copy(decks_.corners, std::back_inserter(mesh.corners));
        for (const auto& [surface, corners] : decks_.facets) {
            mesh.facets.push_back({surface, {first + corners[0], first + corners[1], first + corners[2]}});
        }
    }

    /// Along a deck's edges, but not where another road joins it or runs level beside it.
    void add_walls(const Region& carriageway, int layer, const Ground& all) {
        constexpr double step_m = 0.5;
        constexpr double probe_m = 0.02;
        for (const Segment& side : sides_of(kerbs_of(carriageway))) {
            const Vec2 behind = point_at(side, 0.5) -
                                left_of(glm::normalize(side.to - side.from)) * (Wall::thickness_m / 2.0);
            const double road_m = earthworks_.road_m(point_at(side, 0.5), layer);
            const auto is_level = [&](const Ground::Triangle& piece) {
                return std::abs(piece[0].z - road_m) <= step_m;
            };
            // The nearest spot would be this very deck, wherever the land is far above or below.
            if (std::ranges::none_of(all.drape(place(Frame(), Box{behind, behind}.grown(probe_m)), road_m),
                                     is_level)) {
                add_side(side, layer);
            }
        }
    }

    void add_piers(const Carriageways& carriageways) {
        constexpr std::size_t levels_apart = 6;
        constexpr double lowest_m = 1.5;
        const std::vector<RoadLevel>& levels = earthworks_.layering().levels;
        for (std::size_t index = 0; index < levels.size(); index += levels_apart) {
            const RoadLevel& level = levels[index];
            if (level.layer == 0 || level.node) {
                continue;
            }
            const Vec2 half = left_of(level.heading) * (level.half_width_m / 2.0);
            const Segment line{level.at - half, level.at + half};
            const double foot_m = std::min(land_.height_m(line.from), land_.height_m(line.to)) - 0.3;
            const double rise_m = earthworks_.road_m(level.at, level.layer) - deck_depth_m - foot_m;
            const Region ground = Region(thicken(line, 1.0)).grown(1.0);
            const auto in_the_way = [&](const auto& carriageway) {
                return carriageway.first < level.layer && carriageway.second.meets(ground);
            };
            if (rise_m > lowest_m && level.layer > 0 && std::ranges::none_of(carriageways, in_the_way)) {
                town_.walls.push_back({{line.from, foot_m}, {line.to, foot_m}, rise_m, rise_m});
            }
        }
    }

private:
    Vec3 with_depth(Vec2 point, int layer) const {
        return {point, land_.height_m(point) - earthworks_.road_m(point, layer)};
    }

    /// Depth is taken to change evenly over a piece. Under a steep hillside it does not, so by a cutting a
    /// triangle is quartered until it does.
    std::vector<DepthShape> even_pieces(const Triangle2& triangle, int layer) const {
        constexpr double uneven_m = 0.25;
        constexpr double margin_m = 3.0;
        constexpr double least_twice_area_m2 = 0.5;
        std::vector<DepthShape> pieces;
        std::vector<DepthShape> waiting{
            {with_depth(triangle[0], layer), with_depth(triangle[1], layer), with_depth(triangle[2], layer)}};
        while (!waiting.empty()) {
            const DepthShape shape = std::move(waiting.back());
            waiting.pop_back();
            const auto [shallowest, deepest] = std::minmax({shape[0].z, shape[1].z, shape[2].z});
            const bool by_cutting =
                shallowest < cutting_m.to + margin_m && deepest > cutting_m.from - margin_m &&
                cross(Vec2(shape[1] - shape[0]), Vec2(shape[2] - shape[0])) > least_twice_area_m2;
            DepthShape middles;
            double stray_m = 0.0;
            for (std::size_t side = 0; by_cutting && side < shape.size(); ++side) {
                const Vec3 middle = (shape[side] + shape[(side + 1) % shape.size()]) / 2.0;
                middles.push_back(with_depth(Vec2(middle), layer));
                stray_m = std::max(stray_m, std::abs(middles.back().z - middle.z));
            }
            if (stray_m < uneven_m) {
                pieces.push_back(shape);
                continue;
            }
            waiting.insert(waiting.end(), {{shape[0], middles[0], middles[2]},
                                           {shape[1], middles[1], middles[0]},
                                           {shape[2], middles[2], middles[1]},
                                           middles});
        }
        return pieces;
    }

    /// Over any side of an open part at which the tunnel begins.
    void add_portal(const DepthShape& open, int layer) {
        constexpr double rise_m = cutting_m.to - headroom_m + 0.3;
        const auto roof = [&](const Vec3& corner) {
            return Vec3{Vec2(corner), earthworks_.road_m(Vec2(corner), layer) + headroom_m};
        };
        for (std::size_t corner = 0; corner < open.size(); ++corner) {
            const Vec3& from = open[corner];
            const Vec3& to = open[(corner + 1) % open.size()];
            if (from.z == cutting_m.to && to.z == cutting_m.to && is_storable({from, to})) {
                town_.walls.push_back({roof(from), roof(to), rise_m, rise_m});
            }
        }
    }

    void add_land(const GroundMesh::Facet& facet, const Region& hole, const GridIndex& cuttings) {
        const Ground::Triangle corners = land_.triangle(facet);
        const Triangle2 outline{Vec2(corners[0]), Vec2(corners[1]), Vec2(corners[2])};
        if (facet.surface == Surface::road || cuttings.meeting(box_round(outline)).empty() ||
            !hole.meets(Region(outline))) {
            town_.ground.facets.push_back(facet);
            return;
        }
        MeshWriter writer(town_.ground, [&](Vec2 point) { return plane_height_m(corners, point); });
        for (const Triangle2& piece :
             Region(outline).without(hole.within(box_round(outline).grown(1.0))).triangles()) {
            writer.add(piece, facet.surface);
        }
    }

    void add_side(const Segment& side, int layer) {
        const std::array ends{side.from, side.to};
        std::array<double, 2> road_m{};
        std::array<double, 2> depth_m{};
        for (std::size_t end = 0; end < ends.size(); ++end) {
            road_m[end] = earthworks_.road_m(ends[end], layer);
            depth_m[end] = land_.height_m(ends[end]) - road_m[end];
        }
        const bool roofed = std::ranges::min(depth_m) > cutting_m.to;
        const auto rise_m = [&](std::size_t end) {
            const double retained_m = std::min(depth_m[end], cutting_m.to) + 0.3;
            return -cutting_m.from + (roofed ? headroom_m : std::max(parapet_m, retained_m));
        };
        town_.walls.push_back({{side.from, road_m[0] + cutting_m.from},
                               {side.to, road_m[1] + cutting_m.from},
                               rise_m(0),
                               rise_m(1)});
    }

    const Earthworks& earthworks_;
    Town& town_;
    Ground land_;  ///< Before any of it is cut away.
    GroundMesh decks_;
    std::vector<Region> cuttings_;
};

}  // namespace

void add_decks(const Carriageways& carriageways, const Earthworks& earthworks, Town& town) {
    if (carriageways.size() == 1) {
        return;
    }
    DeckBuilder builder(earthworks, town);
    for (const auto& [layer, carriageway] : carriageways) {
        if (layer != 0) {
            builder.lay(carriageway, layer);
        }
    }
    builder.join_land();
    const Ground all(town.ground);
    for (const auto& [layer, carriageway] : carriageways) {
        if (layer != 0) {
            builder.add_walls(carriageway, layer, all);
        }
    }
    builder.add_piers(carriageways);
}

}  // namespace lukao
