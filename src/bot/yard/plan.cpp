#include "lukao/bot/yard/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

constexpr double road_mps = 3.0;
constexpr double lane_mps = 1.5;
constexpr double turning_mps = 0.9;
constexpr double reversing_mps = 0.7;
constexpr double north = pi / 2.0;

/// Writes the waypoints of one item at a time, in that item's coordinates.
class Planner {
public:
    Planner(const CarSpec& car, const Pose& start, const Aims& aims)
        : shape_(car.shape),
          aims_(aims),
          radius_m_(aims.turn_radius_share * car.axle_turn_radius_m()),
          legs_{{1, {{start, 0.0, "setting-off"}}}} {}

    void follow(const Road& road) {
        // Its ends are left out, as room to move across to the line wanted in the items.
        constexpr double leaving_m = 4.0;
        constexpr double lining_up_m = 8.0;
        const Pose from = last().pose;
        for (std::size_t point = 0; point + 1 < road.centre.size(); ++point) {
            const Segment piece{road.centre[point], road.centre[point + 1]};
            const int steps = 1 + static_cast<int>(glm::distance(piece.from, piece.to) / 2.0);
            for (int step = 0; step < steps; ++step) {
                const Vec2 at = point_at(piece, (step + 0.5) / steps);
                const bool behind = point == 0 && Frame(from).to_local(at).x < leaving_m;
                if (!behind && glm::distance(at, road.centre.back()) > lining_up_m) {
                    legs_.back().waypoints.push_back({{at, yaw_of(piece.to - piece.from)}, road_mps});
                }
            }
        }
    }

    void drive(const Item& item, std::size_t index) {
        item_ = &item;
        index_ = index;
        switch (item.kind) {
            case ItemKind::bay:
                return drive_bay();
            case ItemKind::parallel:
                return drive_parallel();
            case ItemKind::s_curve:
                return aims_.s_curve_radius_m ? drive_s_curve_at(*aims_.s_curve_radius_m) : drive_s_curve();
            case ItemKind::right_angle:
                return drive_right_angle();
            default:
                return drive_hill();
        }
    }

    std::vector<Leg> finish() {
        legs_.back().waypoints.push_back({Frame(last().pose).to_world(Pose{{2.0, 0.0}, 0.0}), lane_mps});
        legs_.back().parking_brake = true;
        return std::move(legs_);
    }

private:
    void drive_bay() {
        const double lane_y = item_->size.lane_width_m - aims_.bay_far_gap_m;
        enter(0.0, road_mps);
        to({-2.0, lane_y}, 0.0, lane_mps);
        if (aims_.park_in_bay) {
            park_from(1.0, lane_y);
            to({aims_.bay_off_centre_m - radius_m_, lane_y}, pi, turning_mps);
            park_from(-1.0, lane_y);
            to({aims_.bay_off_centre_m + radius_m_, lane_y}, 0.0, turning_mps);
        }
        leave(lane_mps);
    }

    /// Past the control line on one side, back into the bay, and forwards again to where the turn out begins.
    void park_from(double side, double lane_y) {
        const double yaw = side > 0.0 ? 0.0 : pi;
        const double x = aims_.bay_off_centre_m;
        const double stop_x = item_->control_line_x() + aims_.bay_past_line_m - shape_.wheelbase_m;
        const double turn_x = x * side + radius_m_;
        to({side * std::max(stop_x, turn_x + 0.1), lane_y}, yaw, turning_mps);
        stop_then(-1);
        to({side * turn_x, lane_y}, yaw, reversing_mps, "reversing");
        to({x, lane_y - radius_m_}, north, reversing_mps);
        to({x, item_->bay().low.y + aims_.bay_rear_gap_m + shape_.rear_overhang_m}, north, reversing_mps,
           "parked");
        stop_then(1);
        to({x, lane_y - radius_m_}, north, turning_mps, side > 0.0 ? "turning-out" : "leaving");
    }

    void drive_parallel() {
        const Box bay = item_->bay();
        const double half_width = shape_.width_m / 2.0;
        const double lane_y = half_width + Aims{}.parallel_entry_gap_m;
        const Vec2 parked{bay.low.x + aims_.parallel_rear_gap_m + shape_.rear_overhang_m,
                          bay.low.y / 2.0 + aims_.parallel_off_centre_m};
        // Two opposite arcs and the diagonal between them cover the sideways distance.
        const Vec2 centres{2.0 * radius_m_, aims_.parallel_diagonal_m};
        const double cosine = (centres.x - (lane_y - parked.y)) / glm::length(centres);
        const double angle = portable::atan2(std::sqrt(1.0 - cosine * cosine), cosine) - yaw_of(centres);
        const Vec2 arc = radius_m_ * Vec2{portable::sin(angle), 1.0 - portable::cos(angle)};
        const Vec2 diagonal = direction(angle) * aims_.parallel_diagonal_m;
        const Vec2 across = 2.0 * arc + diagonal;

        enter(half_width + aims_.parallel_entry_gap_m - item_->entry.position.y, road_mps);
        to(parked + across, 0.0, lane_mps);
        to(parked + across + Vec2{aims_.parallel_run_back_m, 0.0}, 0.0, turning_mps);
        stop_then(-1);
        to(parked + across, 0.0, reversing_mps, "reversing");
        to(parked + arc + diagonal, angle, reversing_mps);
        to(parked + arc, angle, reversing_mps);
        to(parked, 0.0, reversing_mps, "parked").indicator = leftward();
        stop_then(1);
        const Vec2 steering_out = parked + Vec2{aims_.parallel_straight_m, 0.0};
        to(steering_out, 0.0, reversing_mps);
        to(steering_out + arc, angle, reversing_mps);
        to(steering_out + arc + diagonal, angle, reversing_mps).indicator = Indicator::off;
        to(steering_out + across, 0.0, reversing_mps);
        leave(lane_mps);
    }

    /// The curve is the same from either end, so the straight passes through its middle.
    void drive_s_curve_at(double radius_m) {
        const auto [first, second] = item_->bends();
        const Vec2 middle = (first.centre + second.centre) / 2.0;
        const Vec2 turning_in{0.0, -aims_.s_curve_early_m};
        const Vec2 centre = turning_in - Vec2{radius_m, 0.0};
        const Vec2 to_middle = middle - centre;
        const double half_straight_m = std::sqrt(glm::dot(to_middle, to_middle) - radius_m * radius_m);
        const double sweep = yaw_of(to_middle) - portable::atan2(half_straight_m, radius_m);
        const Vec2 straightening = centre + direction(sweep) * radius_m;

        to(turning_in, north, lane_mps, "entry").entry_of = index_;
        to(straightening, sweep + north, lane_mps, "bend");
        to(2.0 * middle - straightening, sweep + north, lane_mps);
        to(2.0 * middle - turning_in, north, lane_mps);
        to(2.0 * middle - turning_in + Vec2{0.0, 1.0}, north, lane_mps, "exit");
    }

    void drive_s_curve() {
        enter(0.0, lane_mps);
        for (const Bend& bend : item_->bends()) {
            const double turn = bend.sweep_rad > 0.0 ? 1.0 : -1.0;
            for (const double share : {1.0 / 3.0, 2.0 / 3.0, 1.0}) {
                const double angle = bend.from_rad + bend.sweep_rad * share;
                const double radius = bend.radius_m + turn * aims_.s_curve_off_centre_m;
                to(bend.centre + direction(angle) * radius, angle + turn * north, lane_mps, "bend");
            }
        }
        leave(lane_mps);
    }

    void drive_right_angle() {
        // Wide on the way in and central on the way out, so that the inner rear wheel and the outer front
        // wheel have about the same room.
        const double lane = item_->size.lane_width_m;
        const double in_x = lane - shape_.width_m / 2.0 - aims_.right_angle_side_gap_m;
        const double out_y = lane / 2.0 - 0.05 - aims_.right_angle_early_m;
        enter(lane / 2.0 - in_x, lane_mps).indicator = leftward();
        to({in_x, out_y - radius_m_}, north, turning_mps, "turning");
        to({in_x - radius_m_, out_y}, pi, turning_mps).indicator = Indicator::off;
        leave(lane_mps);
    }

    void drive_hill() {
        const double y = shape_.width_m / 2.0 + aims_.hill_gap_m;
        const double stop_x = aims_.hill_overshoot_m - shape_.nose_m();
        enter(0.0, road_mps);
        to({stop_x - 6.0, y}, 0.0, lane_mps, "climbing");
        to({stop_x, y}, 0.0, turning_mps, "stop").indicator = leftward();
        legs_.back().parking_brake = true;
        stop_then(1);
        last().mark = "hill/moving-off";
        to({stop_x + 3.0, y}, 0.0, turning_mps).indicator = Indicator::off;
        leave(road_mps);
    }

    /// At the entry, `left_m` from the middle of the lane.
    Waypoint& enter(double left_m, double speed_mps) {
        const Pose pose = Frame(item_->entry).to_world(Pose{{0.0, left_m}, 0.0});
        Waypoint& waypoint = to(pose.position, pose.yaw_rad, speed_mps, "entry");
        waypoint.entry_of = index_;
        return waypoint;
    }

    void leave(double speed_mps) {
        to(item_->exit.position, item_->exit.yaw_rad, speed_mps, "exit");
    }

    Waypoint& to(Vec2 position, double yaw_rad, double speed_mps, std::string_view mark = {}) {
        const std::string name = mark.empty() ? "" : fmt::format("{}/{}", name_of(item_->kind), mark);
        legs_.back().waypoints.push_back({item_->frame.to_world(Pose{position, yaw_rad}), speed_mps, name});
        return last();
    }

    void stop_then(int direction) {
        legs_.push_back({direction, {{last().pose}}});
    }

    Waypoint& last() {
        return legs_.back().waypoints.back();
    }

    Indicator leftward() const {
        return item_->frame.mirrored() ? Indicator::right : Indicator::left;
    }

    const CarShape& shape_;
    const Aims& aims_;
    double radius_m_;
    std::vector<Leg> legs_;
    const Item* item_ = nullptr;
    std::size_t index_ = 0;
};

}  // namespace

std::vector<Leg> plan_drive(const Site& site, const Course& course, std::span<const std::size_t> items,
                            const CarSpec& car, const Pose& start, const Aims& aims) {
    Planner planner(car, start, aims);
    for (const Stage& stage : course.stages) {
        if (std::ranges::count(items, stage.item) == 0) {
            continue;
        }
        // One item alone is started from just before its entry, even if its course has no other.
        const Pose waiting = practice_start(site.items[stage.item], car.shape.length_m);
        if (items.size() == course.stages.size() && glm::distance(start.position, waiting.position) > 1.0) {
            planner.follow(stage.approach);
        }
        planner.drive(site.items[stage.item], stage.item);
    }
    return planner.finish();
}

}  // namespace lukao
