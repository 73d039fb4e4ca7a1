#include "lukao/math/polyline.h"

#include <algorithm>
#include <cmath>

namespace lukao {

Polyline::Polyline(std::vector<Vec2> points) : points_(std::move(points)) {
    for (std::size_t point = 1; point < points_.size(); ++point) {
        along_m_.push_back(along_m_.back() + glm::distance(points_[point - 1], points_[point]));
    }
}

Vec2 Polyline::heading_of(std::size_t piece) const {
    return (points_[piece + 1] - points_[piece]) / (along_m_[piece + 1] - along_m_[piece]);
}

Pose Polyline::pose_at(double along_m, double left_m) const {
    // A corner is spread over at most this much of each piece, so that a long straight stays straight.
    constexpr double rounding_m = 3.0;
    const auto after = std::upper_bound(along_m_.begin() + 1, along_m_.end() - 1, along_m);
    const auto piece = static_cast<std::size_t>(after - along_m_.begin()) - 1;
    const double into_m = along_m - along_m_[piece];
    const double piece_m = along_m_[piece + 1] - along_m_[piece];
    const double blend_m = std::min(rounding_m, piece_m / 2.0);

    const Vec2 own = heading_of(piece);
    Vec2 heading = own;
    if (piece > 0 && into_m < blend_m) {
        heading = glm::mix(own, heading_of(piece - 1), 0.5 * (1.0 - into_m / blend_m));
    } else if (piece + 2 < points_.size() && piece_m - into_m < blend_m) {
        heading = glm::mix(own, heading_of(piece + 1), 0.5 * (1.0 - (piece_m - into_m) / blend_m));
    }
    return {points_[piece] + own * into_m + left_of(glm::normalize(heading)) * left_m, yaw_of(heading)};
}

/// Looks closely only at the runs of pieces that could come nearer than the nearest end of any run.
std::size_t Polyline::nearest_piece(Vec2 point) const {
    constexpr std::size_t run = 8;
    constexpr double rounding_m = 1e-6;
    const std::size_t last = points_.size() - 1;
    double least_squared = std::numeric_limits<double>::infinity();
    for (std::size_t end = 0; end <= last; end += run) {
        least_squared = std::min(least_squared, glm::dot(point - points_[end], point - points_[end]));
    }
    const double within_m = std::sqrt(least_squared) + rounding_m;

    std::size_t nearest = 0;
    least_squared = std::numeric_limits<double>::infinity();
    double from_m = glm::distance(point, points_.front());
    for (std::size_t first = 0; first < last; first += run) {
        const std::size_t end = std::min(first + run, last);
        const double to_m = glm::distance(point, points_[end]);
        const bool could_be_near = (from_m + to_m - (along_m_[end] - along_m_[first])) / 2.0 <= within_m;
        for (std::size_t piece = first; could_be_near && piece < end; ++piece) {
            const Segment segment{points_[piece], points_[piece + 1]};
            const Vec2 gap = point - point_at(segment, nearest_fraction(segment, point));
            if (glm::dot(gap, gap) < least_squared) {
                least_squared = glm::dot(gap, gap);
                nearest = piece;
            }
        }
        from_m = to_m;
    }
    return nearest;
}

Station Polyline::locate(Vec2 point) const {
    const std::size_t nearest = nearest_piece(point);
    const Vec2 heading = heading_of(nearest);
    const Vec2 offset = point - points_[nearest];
    double along_m = along_m_[nearest] + glm::dot(offset, heading);
    if (nearest > 0) {
        along_m = std::max(along_m, along_m_[nearest]);
    }
    if (nearest + 2 < points_.size()) {
        along_m = std::min(along_m, along_m_[nearest + 1]);
    }
    return {along_m, cross(heading, offset)};
}

}  // namespace lukao
