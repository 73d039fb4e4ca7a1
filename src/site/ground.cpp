#include "lukao/site/ground.h"

#include <algorithm>

namespace lukao {
namespace {

/// The part of a convex shape that lies to the left of a line.
std::vector<Vec2> left_part(const std::vector<Vec2>& shape, Vec2 from, Vec2 to) {
    std::vector<Vec2> kept;
    for (std::size_t corner = 0; corner < shape.size(); ++corner) {
        const Segment side{shape[corner], shape[(corner + 1) % shape.size()]};
        const double from_depth = cross(to - from, side.from - from);
        const double to_depth = cross(to - from, side.to - from);
        if (from_depth >= 0.0) {
            kept.push_back(side.from);
        }
        if (from_depth * to_depth < 0.0) {
            kept.push_back(point_at(side, from_depth / (from_depth - to_depth)));
        }
    }
    return kept;
}

/// The point of a triangle that is nearest to another, seen from above.
Vec2 nearest_in(const Ground::Triangle& triangle, Vec2 point) {
    std::optional<Vec2> nearest;
    for (std::size_t corner = 0; corner < triangle.size(); ++corner) {
        const Segment side{Vec2(triangle[corner]), Vec2(triangle[(corner + 1) % triangle.size()])};
        if (cross(side.to - side.from, point - side.from) >= 0.0) {
            continue;
        }
        const Vec2 on_side = point_at(side, nearest_fraction(side, point));
        if (!nearest || glm::distance(on_side, point) < glm::distance(*nearest, point)) {
            nearest = on_side;
        }
    }
    return nearest.value_or(point);
}

}  // namespace

double plane_height_m(const Ground::Triangle& triangle, Vec2 point) {
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec2 offset = point - Vec2(triangle[0]);
    return triangle[0].z + (cross(offset, Vec2(second)) * first.z + cross(Vec2(first), offset) * second.z) /
                               cross(Vec2(first), Vec2(second));
}

Ground::Ground(GroundMesh mesh) : mesh_(std::move(mesh)) {
    constexpr double cell_m = 10.0;
    std::vector<Box> boxes(mesh_.facets.size());
    for (std::size_t facet = 0; facet < boxes.size(); ++facet) {
        for (const std::uint32_t corner : mesh_.facets[facet].corners) {
            boxes[facet].include(Vec2(mesh_.corners[corner]));
        }
    }
    index_ = GridIndex(boxes, cell_m);
}

Ground::Triangle Ground::triangle(const GroundMesh::Facet& facet) const {
    return {mesh_.corners[facet.corners[0]], mesh_.corners[facet.corners[1]],
            mesh_.corners[facet.corners[2]]};
}

const GroundMesh::Facet* Ground::facet_at(Vec2 point) const {
    // Corners are stored to the millimetre, which can open a hairline between two facets. A point in it
    // belongs to the one that it is least outside.
    const GroundMesh::Facet* nearest = nullptr;
    double greatest_depth = -std::numeric_limits<double>::infinity();
    for (const std::uint32_t index : index_.at(point)) {
        const GroundMesh::Facet& facet = mesh_.facets[index];
        const Vec2 a = Vec2(mesh_.corners[facet.corners[0]]) - point;
        const Vec2 b = Vec2(mesh_.corners[facet.corners[1]]) - point;
        const Vec2 c = Vec2(mesh_.corners[facet.corners[2]]) - point;
        const double least = std::min({cross(a, b), cross(b, c), cross(c, a)});
        if (least >= 0.0) {
            return &facet;
        }
        const double depth = least / cross(b - a, c - a);
        if (depth > greatest_depth) {
            greatest_depth = depth;
            nearest = &facet;
        }
    }
    return nearest;
}

double Ground::height_m(Vec2 point) const {
    const GroundMesh::Facet* facet = facet_at(point);
    return facet != nullptr ? plane_height_m(triangle(*facet), point) : 0.0;
}

Ground::Spot Ground::spot_near(Vec2 point, double height_m) const {
    // In metres of height. A wheel in the hairline between two facets of a bridge must not fall through.
    constexpr double per_metre_beside = 40.0;
    constexpr double off_road = 2.0;
    const std::span<const std::uint32_t> facets = index_.at(point);
    if (facets.empty() || mesh_.facets[facets.back()].surface < Surface::deck) {
        const GroundMesh::Facet* facet = facet_at(point);
        return facet != nullptr ? Spot{facet->surface, plane_height_m(triangle(*facet), point)} : Spot{};
    }
    Spot best;
    double least = std::numeric_limits<double>::infinity();
    for (const std::uint32_t index : facets) {
        const Triangle corners = triangle(mesh_.facets[index]);
        const Vec2 nearest = nearest_in(corners, point);
        const Spot spot{mesh_.facets[index].surface, plane_height_m(corners, nearest)};
        const double misfit = std::abs(spot.height_m - height_m) + (is_road(spot.surface) ? 0.0 : off_road) +
                              per_metre_beside * glm::distance(nearest, point);
        if (misfit < least) {
            least = misfit;
            best = spot;
        }
    }
    return best;
}

Surface Ground::surface_at(Vec2 point) const {
    const GroundMesh::Facet* facet = facet_at(point);
    return facet != nullptr ? facet->surface : Surface::grass;
}

std::vector<Ground::Triangle> Ground::drape(const Quad& shape, double height_m) const {
    constexpr double least_area_m2 = 1e-5;
    const Quad outline = anticlockwise(shape);
    std::vector<Triangle> pieces;
    for (const std::uint32_t index : index_.meeting(bounds(shape))) {
        if (!is_road(mesh_.facets[index].surface)) {
            continue;
        }
        const Triangle under = triangle(mesh_.facets[index]);
        std::vector<Vec2> part(outline.begin(), outline.end());
        for (std::size_t side = 0; side < under.size() && !part.empty(); ++side) {
            part = left_part(part, Vec2(under[side]), Vec2(under[(side + 1) % under.size()]));
        }
        const auto laid = [&](std::size_t corner) {
            return Vec3{part[corner], plane_height_m(under, part[corner])};
        };
        for (std::size_t corner = 1; corner + 1 < part.size(); ++corner) {
            if (cross(part[corner] - part[0], part[corner + 1] - part[0]) > 2.0 * least_area_m2 &&
                on_one_level(laid(0).z, height_m)) {
                pieces.push_back({laid(0), laid(corner), laid(corner + 1)});
            }
        }
    }
    return pieces;
}

}  // namespace lukao
