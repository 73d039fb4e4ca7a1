#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "lukao/data/names.h"
#include "lukao/site/grid_index.h"
#include "lukao/site/levels.h"

namespace lukao {

/// The last two are roads that have left the land: under the sky, and under a roof.
enum class Surface : std::uint8_t { grass, road, pavement, water, deck, tunnel };
template <>
inline constexpr auto enum_names<Surface> = names("grass", "road", "pavement", "water", "deck", "tunnel");

inline bool is_road(Surface surface) {
    return surface == Surface::road || surface >= Surface::deck;
}

inline constexpr double kerb_height_m = 0.13;

/// Triangles that cover a rectangle of the plan. Those of the land come first, and do not overlap. Then come
/// decks and tunnels, which pass over or under it, or lie in a gap in it.
struct GroundMesh {
    struct Facet {
        Surface surface = Surface::grass;
        std::array<std::uint32_t, 3> corners{};  ///< Anticlockwise.
    };

    std::vector<Vec3> corners;
    std::vector<Facet> facets;
};

/// The land and the roads on it. Cars drive on the very triangles that are drawn.
class Ground {
public:
    using Triangle = std::array<Vec3, 3>;

    Ground() = default;
    explicit Ground(GroundMesh mesh);

    struct Spot {
        Surface surface = Surface::grass;
        double height_m = 0.0;
    };

    /// The land's, whatever passes over or under it. 0 beyond the mesh.
    double height_m(Vec2 point) const;
    /// What someone at about this height stands on: the nearest surface, favouring roads.
    Spot spot_near(Vec2 point, double height_m) const;
    /// Grass beyond the mesh.
    Surface surface_at(Vec2 point) const;
    /// The part of a shape that is on the road at about this height, as triangles that each lie exactly in
    /// one facet.
    std::vector<Triangle> drape(const Quad& shape, double height_m) const;

    Triangle triangle(const GroundMesh::Facet& facet) const;

    const GroundMesh& mesh() const {
        return mesh_;
    }

    const Box& extent() const {
        return index_.extent();
    }

private:
    const GroundMesh::Facet* facet_at(Vec2 point) const;

    GroundMesh mesh_;
    GridIndex index_;
};

/// The height of a triangle's plane above a point.
double plane_height_m(const Ground::Triangle& triangle, Vec2 point);

}  // namespace lukao
