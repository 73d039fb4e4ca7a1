#include "lukao/site/curved_road.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lukao {
namespace {

/// Easiest first. A tighter bend or a shorter lead is taken only where it saves a detour.
constexpr std::array curve_radii_m{10.0, 8.0, 6.0};
constexpr std::array curve_leads_m{8.0, 4.0, 0.5};
/// The detour that a metre less of either is worth.
constexpr double detour_per_metre_m = 3.0;

/// An arc, a straight and an arc: the shape of Dubins's shortest paths.
struct Sweep {
    Pose from;
    Pose to;
    double radius_m = 0.0;
    double first_rad = 0.0;  ///< Positive to the left.
    double second_rad = 0.0;
    double cost_m = std::numeric_limits<double>::infinity();
};

Pose moved_ahead(const Pose& pose, double distance_m) {
    return {pose.position + direction(pose.yaw_rad) * distance_m, pose.yaw_rad};
}

/// `side` is 1 for a turn to the left and -1 for one to the right.
Vec2 turning_centre(const Pose& pose, double side, double radius_m) {
    return pose.position + left_of(direction(pose.yaw_rad)) * (side * radius_m);
}

double turn_to_side(double change_rad, double side) {
    constexpr double rounding_rad = 1e-6;
    const double turn_rad = wrap_angle(change_rad * side);
    return side * (turn_rad < -rounding_rad ? turn_rad + 2.0 * pi : std::max(turn_rad, 0.0));
}

Sweep sweep_between(const Pose& from, const Pose& to, double radius_m, double first_side,
                    double second_side) {
    const Vec2 apart = turning_centre(to, second_side, radius_m) - turning_centre(from, first_side, radius_m);
    const double across_m = (first_side - second_side) * radius_m;
    const double squared = glm::dot(apart, apart) - across_m * across_m;
    if (squared < 0.0) {
        return {};
    }
    const double straight_m = std::sqrt(squared);
    const double heading_rad = yaw_of(apart) + portable::atan2(across_m, straight_m);
    Sweep sweep{from, to, radius_m, turn_to_side(heading_rad - from.yaw_rad, first_side),
                turn_to_side(to.yaw_rad - heading_rad, second_side)};
    sweep.cost_m = straight_m + radius_m * (std::abs(sweep.first_rad) + std::abs(sweep.second_rad)) +
                   (curve_radii_m.front() - radius_m) * detour_per_metre_m;
    return sweep;
}

/// The best way between two poses. At an item's end it keeps a straight lead, for the car to line up on.
Sweep best_sweep(const Pose& from, bool leaving, const Pose& to, bool arriving) {
    Sweep best;
    for (const double lead_m : curve_leads_m) {
        const double out_m = leaving ? lead_m / 2.0 : 0.0;
        const double in_m = arriving ? lead_m : 0.0;
        for (const double radius_m : curve_radii_m) {
            for (const Vec2 sides : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
                Sweep sweep = sweep_between(moved_ahead(from, out_m), moved_ahead(to, -in_m), radius_m,
                                            sides.x, sides.y);
                sweep.cost_m += out_m + in_m + (curve_leads_m.front() - lead_m) * detour_per_metre_m;
                best = sweep.cost_m < best.cost_m ? sweep : best;
            }
        }
    }
    return best;
}

void extend_road(Road& road, Vec2 point) {
    constexpr double shortest_m = 0.1;
    if (glm::distance(road.centre.back(), point) >= shortest_m) {
        road.centre.push_back(point);
    }
}

/// The arc that passes through `on`, from one heading to another, both counted from that pose's.
void add_arc(Road& road, const Pose& on, double radius_m, double from_rad, double to_rad) {
    const double side = to_rad >= from_rad ? 1.0 : -1.0;
    const Vec2 centre = turning_centre(on, side, radius_m);
    const int pieces = 1 + static_cast<int>(std::abs(to_rad - from_rad) * radius_m);
    for (int piece = 0; piece <= pieces; ++piece) {
        const double yaw_rad = on.yaw_rad + from_rad + (to_rad - from_rad) * piece / pieces;
        extend_road(road, centre - left_of(direction(yaw_rad)) * (side * radius_m));
    }
}

}  // namespace

Road curved_road(const Pose& from, double straight_m, std::span<const Vec2> through, const Pose& to) {
    std::vector<Pose> poses{moved_ahead(from, straight_m)};
    for (std::size_t index = 0; index < through.size(); ++index) {
        const Vec2 after = index + 1 < through.size() ? through[index + 1] : to.position;
        const double in_rad = yaw_of(through[index] - poses.back().position);
        const double out_rad = yaw_of(after - through[index]);
        poses.push_back({through[index], wrap_angle(in_rad + wrap_angle(out_rad - in_rad) / 2.0)});
    }
    poses.push_back(to);

    Road road{{from.position}};
    for (std::size_t leg = 0; leg + 1 < poses.size(); ++leg) {
        const Sweep sweep = best_sweep(poses[leg], leg == 0, poses[leg + 1], leg + 2 == poses.size());
        add_arc(road, sweep.from, sweep.radius_m, 0.0, sweep.first_rad);
        add_arc(road, sweep.to, sweep.radius_m, -sweep.second_rad, 0.0);
    }
    extend_road(road, to.position);
    return road;
}

}  // namespace lukao
