#include "lukao/bot/track.h"

#include <algorithm>
#include <cmath>

#include "lukao/bot/handling.h"

namespace lukao {
namespace {

constexpr double point_spacing_m = 0.1;

}  // namespace

Track::Track(const Leg& leg) : direction_(leg.direction), points_{{leg.waypoints.front().pose}} {
    for (const Waypoint& waypoint : leg.waypoints) {
        extend_to(waypoint);
        waypoints_m_.push_back(points_.back().along_m);
    }
    // Each point's speed is that of the stretch which ends at it.
    for (std::size_t point = points_.size() - 1; point-- > 1;) {
        const Point& next = points_[point + 1];
        const double reachable_mps =
            approach_speed_mps(next.along_m - points_[point].along_m, next.speed_mps, yard_braking_mps2);
        points_[point].speed_mps = std::min(points_[point].speed_mps, reachable_mps);
    }
}

/// A cubic Hermite curve, with tangents of the length that makes a symmetrical one all but a circular arc.
void Track::extend_to(const Waypoint& waypoint) {
    const Pose from = points_.back().pose;
    const Pose& to = waypoint.pose;
    const double chord_m = glm::distance(from.position, to.position);
    if (chord_m < point_spacing_m / 10.0) {
        return;
    }
    const double cosine = portable::cos(wrap_angle(to.yaw_rad - from.yaw_rad) / 4.0);
    const double tangent_m = direction_ * chord_m / (cosine * cosine);
    const Vec2 start = direction(from.yaw_rad) * tangent_m;
    const Vec2 end = direction(to.yaw_rad) * tangent_m;
    const Vec2 span = to.position - from.position;
    const Vec2 square = 3.0 * span - 2.0 * start - end;
    const Vec2 cube = start + end - 2.0 * span;

    const int pieces = 1 + static_cast<int>(chord_m / point_spacing_m);
    for (int piece = 1; piece <= pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const Vec2 position = from.position + t * (start + t * (square + t * cube));
        const Vec2 heading = (start + t * (2.0 * square + 3.0 * t * cube)) * static_cast<double>(direction_);
        const double along_m = points_.back().along_m + glm::distance(points_.back().pose.position, position);
        points_.push_back({{position, yaw_of(heading)}, along_m, waypoint.speed_mps});
    }
}

void Track::follow(const Pose& car) {
    const auto past_m = [&](std::size_t point) {
        return Frame(points_[point].pose).to_local(car.position).x * direction_;
    };
    while (nearest_ + 1 < points_.size() && past_m(nearest_ + 1) > 0.0) {
        ++nearest_;
    }
    along_m_ = points_[nearest_].along_m + past_m(nearest_);
}

double Track::distance_to_m(std::size_t waypoint) const {
    return waypoints_m_[waypoint] - along_m_;
}

double Track::remaining_m() const {
    return points_.back().along_m - along_m_;
}

double Track::speed_mps() const {
    return points_[std::min(nearest_ + 1, points_.size() - 1)].speed_mps;
}

Pose Track::pose_ahead(double distance_m) const {
    const auto found = std::ranges::lower_bound(points_, along_m_ + distance_m, {}, &Point::along_m);
    if (found == points_.begin() || found == points_.end()) {
        return found == points_.end() ? points_.back().pose : found->pose;
    }
    const Point& before = *(found - 1);
    const double share = (along_m_ + distance_m - before.along_m) / (found->along_m - before.along_m);
    return {glm::mix(before.pose.position, found->pose.position, share),
            before.pose.yaw_rad + share * wrap_angle(found->pose.yaw_rad - before.pose.yaw_rad)};
}

double Track::curvature_for(const Pose& car, double speed_mps) const {
    // The wheel takes time to turn, so the track's own curvature is averaged over the stretch that is covered
    // meanwhile.
    const double window_m = std::max(0.2, 0.35 * speed_mps);
    const double behind_m = std::clamp(along_m_, 0.0, window_m);
    const double ahead_m = std::clamp(remaining_m(), 0.01, window_m);
    const double turn_rad = wrap_angle(pose_ahead(ahead_m).yaw_rad - pose_ahead(-behind_m).yaw_rad);
    const double planned = direction_ * turn_rad / (ahead_m + behind_m);
    return planned + correcting_curvature(pose_ahead(0.0), car, speed_mps, direction_);
}

}  // namespace lukao
