#include "lukao/math/shapes.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

Interval shadow(const Quad& quad, Vec2 axis) {
    const auto [low, high] = std::minmax(
        {glm::dot(quad[0], axis), glm::dot(quad[1], axis), glm::dot(quad[2], axis), glm::dot(quad[3], axis)});
    return {low, high};
}

/// The least overlap of two shapes along the normals of the first one's sides; negative for a gap.
double least_overlap(const Quad& sides, const Quad& other) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t corner = 0; corner < sides.size() && least > 0.0; ++corner) {
        const Vec2 side = sides[(corner + 1) % sides.size()] - sides[corner];
        if (side == Vec2{0.0}) {
            continue;
        }
        const Vec2 axis = glm::normalize(left_of(side));
        const Interval a = shadow(sides, axis);
        const Interval b = shadow(other, axis);
        least = std::min({least, a.to - b.from, b.to - a.from});
    }
    return least;
}

}  // namespace

void Box::include(Vec2 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
}

Box Box::grown(double margin) const {
    return {low - margin, high + margin};
}

bool Box::contains(Vec2 point) const {
    return meets({point, point});
}

bool Box::meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
}

Quad place(const Frame& frame, const Box& local) {
    return {frame.to_world(local.low), frame.to_world(Vec2{local.high.x, local.low.y}),
            frame.to_world(local.high), frame.to_world(Vec2{local.low.x, local.high.y})};
}

Quad thicken(const Segment& segment, double width) {
    const Vec2 half = left_of(glm::normalize(segment.to - segment.from)) * (width / 2.0);
    return {segment.from - half, segment.to - half, segment.to + half, segment.from + half};
}

Box bounds(const Quad& quad) {
    Box box;
    for (const Vec2 corner : quad) {
        box.include(corner);
    }
    return box;
}

Quad to_world(const Frame& frame, const Quad& local) {
    return {frame.to_world(local[0]), frame.to_world(local[1]), frame.to_world(local[2]),
            frame.to_world(local[3])};
}

Vec2 middle_of(const Quad& quad) {
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4.0;
}

Quad anticlockwise(const Quad& quad) {
    const bool clockwise = cross(quad[2] - quad[0], quad[3] - quad[1]) < 0.0;
    return clockwise ? Quad{quad[3], quad[2], quad[1], quad[0]} : quad;
}

double overlap_depth(const Quad& a, const Quad& b) {
    // Convex shapes are apart exactly when the normal of some side separates them.
    const double first = least_overlap(a, b);
    if (first <= 0.0) {
        return 0.0;
    }
    return std::clamp(least_overlap(b, a), 0.0, first);
}

std::optional<Interval> clip(const Segment& segment, const Quad& quad) {
    const Quad corners = anticlockwise(quad);
    Interval inside;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec2 side = corners[(corner + 1) % corners.size()] - corners[corner];
        const double from_depth = cross(side, segment.from - corners[corner]);
        const double to_depth = cross(side, segment.to - corners[corner]);
        if (from_depth < 0.0 && to_depth < 0.0) {
            return std::nullopt;
        }
        if (from_depth < 0.0) {
            inside.from = std::max(inside.from, from_depth / (from_depth - to_depth));
        } else if (to_depth < 0.0) {
            inside.to = std::min(inside.to, from_depth / (from_depth - to_depth));
        }
    }
    if (inside.from > inside.to) {
        return std::nullopt;
    }
    return inside;
}

bool contains(const Quad& quad, Vec2 point) {
    return clip({point, point}, quad).has_value();
}

Vec2 point_at(const Segment& segment, double fraction) {
    return segment.from + (segment.to - segment.from) * fraction;
}

double nearest_fraction(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double length_squared = glm::dot(along, along);
    if (length_squared == 0.0) {
        return 0.0;
    }
    return std::clamp(glm::dot(point - segment.from, along) / length_squared, 0.0, 1.0);
}

}  // namespace lukao
