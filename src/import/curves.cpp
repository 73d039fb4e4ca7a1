#include "lukao/import/curves.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

/// The most that a piece strays from the curve that it stands for.
constexpr double sagitta_m = 0.008;

/// How far before a corner an arc of unit radius begins.
double tangent_per_radius_of(double turn_rad) {
    const Vec2 half_turn = direction(std::abs(turn_rad) / 2.0);
    return half_turn.y / half_turn.x;
}

void add_arc(std::vector<Vec2>& points, const Pose& start, double radius_m, double turn_rad) {
    const Frame bend(start, turn_rad < 0.0);
    const double piece_rad = std::sqrt(8.0 * sagitta_m / radius_m);
    const int pieces = 1 + static_cast<int>(std::abs(turn_rad) / piece_rad);
    for (int piece = 0; piece <= pieces; ++piece) {
        const Vec2 swept = direction(std::abs(turn_rad) * piece / pieces);
        points.push_back(bend.to_world(Vec2{swept.y, 1.0 - swept.x} * radius_m));
    }
}

/// A cubic Bézier curve, for a way that bends little or both ways.
Polyline swerve(const Pose& from, const Pose& to) {
    const double span_m = glm::distance(from.position, to.position);
    const Vec2 first = from.position + direction(from.yaw_rad) * (span_m / 3.0);
    const Vec2 second = to.position - direction(to.yaw_rad) * (span_m / 3.0);
    const Vec2 chord = (to.position - from.position) / span_m;
    const double stray_m = std::max(std::abs(cross(chord, first - from.position)),
                                    std::abs(cross(chord, second - from.position)));
    const int pieces = stray_m < sagitta_m ? 1 : 4 + static_cast<int>(span_m / 2.0);
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const double u = 1.0 - t;
        points.push_back(from.position * (u * u * u) + first * (3.0 * u * u * t) +
                         second * (3.0 * u * t * t) + to.position * (t * t * t));
    }
    return line_through(points);
}

}  // namespace

Polyline line_through(std::span<const Vec2> points) {
    constexpr double shortest_m = 0.2;
    std::vector<Vec2> kept{points.front()};
    for (const Vec2 point : points.subspan(1, points.size() - 2)) {
        if (glm::distance(kept.back(), point) >= shortest_m &&
            glm::distance(point, points.back()) >= shortest_m) {
            kept.push_back(point);
        }
    }
    kept.push_back(points.back());
    return Polyline(std::move(kept));
}

Polyline rounded(std::span<const Vec2> corners, double radius_m, double most_cut_m) {
    constexpr double drivable_m = 12.0;
    std::vector<Vec2> points{corners.front()};
    for (std::size_t corner = 1; corner + 1 < corners.size(); ++corner) {
        const Vec2 in = corners[corner] - corners[corner - 1];
        const Vec2 out = corners[corner + 1] - corners[corner];
        // A leg between two bends is shared.
        const double room_m = std::min(glm::length(in) / (corner > 1 ? 2.0 : 1.0),
                                       glm::length(out) / (corner + 2 < corners.size() ? 2.0 : 1.0));
        const double turn_rad = wrap_angle(yaw_of(out) - yaw_of(in));
        const double tangent_per_radius = tangent_per_radius_of(turn_rad);
        const double cut_per_radius = std::sqrt(1.0 + tangent_per_radius * tangent_per_radius) - 1.0;
        const double bend_m = std::min(radius_m, std::max(drivable_m, most_cut_m / cut_per_radius));
        const double tangent_m = std::min(bend_m * tangent_per_radius, room_m);
        if (tangent_m > sagitta_m) {
            add_arc(points, {corners[corner] - glm::normalize(in) * tangent_m, yaw_of(in)},
                    tangent_m / tangent_per_radius, turn_rad);
        }
    }
    points.push_back(corners.back());
    return line_through(points);
}

Polyline path_between(const Pose& from, const Pose& to, double lead_m) {
    constexpr double least_turn_rad = to_radians(20.0);
    constexpr double most_turn_rad = to_radians(150.0);
    constexpr double shortest_leg_m = 1.0;
    // So that a left turn passes close to the middle of a wide junction, as the test requires.
    constexpr double widest_left_m = 19.0;
    const Pose local = Frame(from).to_local(to);
    const double turn_rad = std::abs(local.yaw_rad);
    if (turn_rad < least_turn_rad || turn_rad > most_turn_rad) {
        return swerve(from, to);
    }
    const Vec2 way_out = direction(local.yaw_rad);
    const double leg_out_m = local.position.y / way_out.y;
    const double leg_in_m = local.position.x - leg_out_m * way_out.x;
    const double room_m = std::min(leg_in_m, leg_out_m);
    if (room_m < shortest_leg_m) {
        return swerve(from, to);
    }
    // The straights never come at the cost of a turn that a car can make.
    constexpr double comfortable_m = 7.0;
    const double radius_m =
        std::max(comfortable_m, (room_m - std::min(lead_m, room_m / 3.0)) / tangent_per_radius_of(turn_rad));
    const std::array corners{from.position, from.position + direction(from.yaw_rad) * leg_in_m, to.position};
    return rounded(corners, local.yaw_rad > 0.0 ? std::min(radius_m, widest_left_m) : radius_m);
}

Polyline u_turn_between(const Pose& from, const Pose& to, double lead_m) {
    const Frame frame(from);
    const Vec2 exit = frame.to_local(to.position);
    const double radius_m = exit.y / 2.0;
    const double furthest_m = std::max(0.0, exit.x) + lead_m + radius_m;
    const std::array corners{from.position, frame.to_world(Vec2{furthest_m, 0.0}),
                             to.position - direction(to.yaw_rad) * (furthest_m - exit.x), to.position};
    return rounded(corners, radius_m);
}

std::vector<Vec2> shifted(const Polyline& line, double left_m) {
    const std::vector<Vec2>& corners = line.points();
    std::vector<Vec2> moved;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const std::size_t first = corner == 0 ? 0 : corner - 1;
        const std::size_t last = std::min(corner, corners.size() - 2);
        const Vec2 in = glm::normalize(corners[first + 1] - corners[first]);
        const Vec2 out = glm::normalize(corners[last + 1] - corners[last]);
        moved.push_back(corners[corner] +
                        left_of(in + out) * (left_m / std::max(1.0, 1.0 + glm::dot(in, out))));
    }
    return moved;
}

Polyline part_of(const Polyline& line, Interval along_m) {
    std::vector<Vec2> points{line.pose_at(along_m.from).position};
    double corner_m = 0.0;
    for (std::size_t corner = 1; corner < line.points().size(); ++corner) {
        corner_m += glm::distance(line.points()[corner - 1], line.points()[corner]);
        if (corner_m > along_m.from && corner_m < along_m.to) {
            points.push_back(line.points()[corner]);
        }
    }
    points.push_back(line.pose_at(along_m.to).position);
    return line_through(points);
}

Box box_round(std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points) {
        box.include(point);
    }
    return box;
}

double bend_rad(const Polyline& line, Interval along_m) {
    constexpr double step_m = 5.0;
    const int steps = 1 + static_cast<int>((along_m.to - along_m.from) / step_m);
    const double first_rad = line.pose_at(along_m.from).yaw_rad;
    Interval seen_rad{0.0, 0.0};
    for (int step = 1; step <= steps; ++step) {
        const double at_m = std::lerp(along_m.from, along_m.to, static_cast<double>(step) / steps);
        const double turned_rad = wrap_angle(line.pose_at(at_m).yaw_rad - first_rad);
        seen_rad = {std::min(seen_rad.from, turned_rad), std::max(seen_rad.to, turned_rad)};
    }
    return seen_rad.to - seen_rad.from;
}

}  // namespace lukao
