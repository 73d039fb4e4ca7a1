#include "lukao/bot/guide/recipe.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "lukao/bot/guide/gaps.h"
#include "lukao/bot/yard/plan.h"

namespace lukao {
namespace {

/// The least room that a wheel has in the S-curve, if the car turns `early_m` before the entry. The second
/// bend is the first driven backwards, so the front wheel is tried both ahead of the axle and behind it.
double s_curve_room_m(const Item& item, const CarShape& shape, double radius_m, double early_m) {
    constexpr double least_half_straight_m = 0.7;
    constexpr int samples = 16;
    const auto [first, second] = item.bends();
    const Vec2 centre{-radius_m, -early_m};
    const Vec2 to_middle = (first.centre + second.centre) / 2.0 - centre;
    if (glm::dot(to_middle, to_middle) <
        radius_m * radius_m + least_half_straight_m * least_half_straight_m) {
        return -std::numeric_limits<double>::infinity();
    }
    const double sweep_rad =
        yaw_of(to_middle) -
        portable::atan2(std::sqrt(glm::dot(to_middle, to_middle) - radius_m * radius_m), radius_m);
    const double half_track_m = (shape.track_m + shape.tyre_width_m) / 2.0;

    double room_m = item.size.lane_width_m;
    for (int sample = 0; sample <= samples; ++sample) {
        const Vec2 out = direction(sweep_rad * sample / samples);
        const Vec2 outer = out * (radius_m + half_track_m);
        const Vec2 ahead = left_of(out) * shape.wheelbase_m;
        for (const Vec2 wheel : {out * (radius_m - half_track_m), outer + ahead, outer - ahead}) {
            const Vec2 radial = centre + wheel - first.centre;
            if (radial.y >= 0.0 && yaw_of(radial) <= first.sweep_rad) {
                const double off_middle_m = std::abs(glm::length(radial) - first.radius_m);
                room_m = std::min(room_m, item.size.lane_width_m / 2.0 - off_middle_m);
            }
        }
    }
    return room_m;
}

void aim_through_s_curve(const Item& item, const CarSpec& car, Aims& aims) {
    // A whole or a half turn is easier to find, and leaves lock in hand, so others must be clearly better.
    constexpr double clearly_m = 0.15;
    double to_beat_m = -std::numeric_limits<double>::infinity();
    for (const Winding winding : {Winding::one_turn, Winding::half, Winding::three_quarters,
                                  Winding::turn_and_quarter, Winding::lock}) {
        double most_m = to_beat_m;
        for (int tenths = -10; tenths <= 30; ++tenths) {
            const double room_m = s_curve_room_m(item, car.shape, turn_radius_m(car, winding), tenths / 10.0);
            if (room_m > most_m) {
                most_m = room_m;
                to_beat_m = room_m + clearly_m;
                aims.s_curve_radius_m = turn_radius_m(car, winding);
                aims.s_curve_early_m = tenths / 10.0;
            }
        }
    }
}

/// A person needs more room than the bot, and a second or two between one thing and the next.
Aims coached_aims(const Item& item, const CarSpec& car) {
    Aims aims;
    aims.turn_radius_share = 1.0;
    aims.bay_past_line_m = 0.6;
    aims.bay_far_gap_m = 2.7;
    aims.parallel_off_centre_m = 0.05;
    aims.parallel_rear_gap_m = 0.9;
    aims.parallel_run_back_m = 1.4;
    aims.parallel_diagonal_m = 1.5;
    aims.right_angle_side_gap_m = 0.35;
    aims.right_angle_early_m = 0.08;
    aims.hill_gap_m = 0.19;
    if (item.kind == ItemKind::s_curve) {
        aim_through_s_curve(item, car, aims);
    }
    return aims;
}

bool same_heading(double one_rad, double other_rad) {
    return std::abs(wrap_angle(one_rad - other_rad)) < 1e-6;
}

Winding turn_between(const CarSpec& car, const Pose& from, const Pose& to) {
    const double sine = std::abs(portable::sin(wrap_angle(to.yaw_rad - from.yaw_rad) / 2.0));
    const double radius_m = glm::distance(from.position, to.position) / (2.0 * sine);
    return winding_near(car, car.turns_to_lock * car.axle_turn_radius_m() / radius_m);
}

/// From waypoints that share a heading. A car that starts beside the line of the last moves across to it.
Straight straight_through(std::span<const Waypoint> waypoints, int direction, const Item& item,
                          const CarShape& shape) {
    constexpr double short_m = 3.0;
    const Pose& last = waypoints.back().pose;
    Straight straight{Frame({last.position, direction > 0 ? last.yaw_rad : last.yaw_rad + pi})};
    straight.length_m = -straight.end.to_local(waypoints.front().pose.position).x;
    straight.square = same_heading(4.0 * item.frame.to_local(last).yaw_rad, 0.0);
    // What is left over on a slant between two turns, the second turn takes up.
    const double share = !straight.square && straight.length_m < short_m ? 0.5 : 0.33;
    straight.leeway_m = std::clamp(share * clearance_m(item, shape, last), 0.05, 0.25);
    for (const Waypoint& waypoint : waypoints) {
        if (waypoint.indicator) {
            straight.signals.push_back(
                {-straight.end.to_local(waypoint.pose.position).x, *waypoint.indicator});
        }
    }
    return straight;
}

Pass pass_along(const Leg& leg, const Item& item, const CarSpec& car) {
    Pass pass{.direction = leg.direction, .parking_brake = leg.parking_brake};
    auto end = std::ranges::find_if(leg.waypoints,
                                    [](const Waypoint& each) { return each.mark.ends_with("/exit"); });
    pass.stops = end == leg.waypoints.end();
    // Only the hill goes on for long enough to be worth returning to the middle of the lane.
    end += !pass.stops && item.kind == ItemKind::hill ? 1 : 0;
    for (auto first = leg.waypoints.begin(); first != end;) {
        const auto next = std::find_if(first, end, [&](const Waypoint& each) {
            return !same_heading(each.pose.yaw_rad, first->pose.yaw_rad);
        });
        Straight straight = straight_through({first, next}, leg.direction, item, car.shape);
        if (first != leg.waypoints.begin()) {
            straight.turn = turn_between(car, (first - 1)->pose, first->pose);
        }
        pass.straights.push_back(std::move(straight));
        first = next;
    }
    return pass;
}

}  // namespace

std::vector<Pass> write_recipe(const Site& site, const Course& course, std::size_t item, const CarSpec& car,
                               const Pose& start) {
    const Aims aims = coached_aims(site.items[item], car);
    std::vector<Pass> passes;
    for (const Leg& leg : plan_drive(site, course, {&item, 1}, car, start, aims)) {
        passes.push_back(pass_along(leg, site.items[item], car));
    }
    return passes;
}

}  // namespace lukao
