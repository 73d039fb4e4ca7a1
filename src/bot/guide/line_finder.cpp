#include "lukao/bot/guide/line_finder.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

/// About a second at walking pace. Nobody can obey two cues that come closer together.
constexpr double least_stint_m = 0.7;
/// A turn at full lock that is early can be eased, but one that is late cannot be tightened.
constexpr double lock_early_m = 0.05;

double sign_of(double value) {
    return value < 0.0 ? -1.0 : 1.0;
}

}  // namespace

Pose rolled(const CarSpec& car, const Pose& from, double travel, double distance_m) {
    const double turn_rad = distance_m * travel / car.axle_turn_radius_m();
    return {from.position + direction(from.yaw_rad + turn_rad / 2.0) * distance_m,
            wrap_angle(from.yaw_rad + turn_rad)};
}

Stint LineFinder::first(const Pose& car) const {
    return next_turn({}, rolled(*car_, car, 0.0, pass_->direction * least_stint_m)).value_or(Stint{});
}

Stint LineFinder::after(const Stint& stint, const Pose& car) const {
    using enum Stint::Kind;
    if (const std::optional<Stint> turn = next_turn(stint, car)) {
        return *turn;
    }
    const Offset offset = offset_from(stint.straight, car);
    const bool come_round = stint.wheel.side * pass_->direction * offset.heading_rad >= 0.0;
    if (pass_->stops && stint.straight + 1 == pass_->straights.size()) {
        // A pass that ends in a turn stops where the car is straight, unless that is much too far.
        const bool ends_in_turn = pass_->straights.back().length_m < least_stint_m && stint.in_turn();
        if (ends_in_turn ? come_round || offset.room_m < -least_stint_m : offset.room_m <= 0.0) {
            return {stint.straight, stopped, stint.wheel};
        }
    }
    if (stint.kind == opening) {
        return in_opening(stint, offset);
    }
    if (come_round) {
        return on_straight(stint.straight, offset);
    }
    return stint.in_turn() ? in_turn(stint, offset) : stint;
}

double LineFinder::past_end_m(std::size_t straight, const Pose& car) const {
    return pass_->straights[straight].end.to_local(car.position).x;
}

LineFinder::Offset LineFinder::offset_from(std::size_t straight, const Pose& car) const {
    constexpr double open_road_m = 8.0;
    const Pose travelling{car.position, pass_->direction > 0 ? car.yaw_rad : car.yaw_rad + pi};
    const Pose local = pass_->straights[straight].end.to_local(travelling);
    const bool endless = !pass_->stops && straight + 1 == pass_->straights.size();
    return {endless ? open_road_m : -local.position.x, local.position.y, local.yaw_rad};
}

double LineFinder::overshoot_m(const Offset& offset, Winding winding) const {
    return sign_of(offset.heading_rad) * offset.left_m +
           turn_radius_m(*car_, winding) * (1.0 - portable::cos(offset.heading_rad));
}

Wheel LineFinder::wheel_for(Winding winding, double way) const {
    return {winding, way * pass_->direction > 0.0 ? 1 : -1};
}

std::optional<Stint> LineFinder::next_turn(const Stint& stint, const Pose& car) const {
    const std::size_t next = stint.straight + 1;
    if (next == pass_->straights.size()) {
        return std::nullopt;
    }
    const Offset offset = offset_from(next, car);
    const Winding winding = pass_->straights[next].turn;
    const Wheel wheel = wheel_for(winding, -offset.heading_rad);
    // One turn may run straight into the opposite one, but not into more of itself.
    const bool free = !stint.in_turn() || wheel.side != stint.wheel.side;
    const bool due = overshoot_m(offset, winding) >= (winding == Winding::lock ? -lock_early_m : 0.0);
    return free && due ? std::optional(Stint{next, Stint::Kind::turning, wheel}) : std::nullopt;
}

Stint LineFinder::in_turn(const Stint& stint, const Offset& offset) const {
    const Straight& line = pass_->straights[stint.straight];
    const double radius_m = turn_radius_m(*car_, line.turn);
    const double left_to_turn_m = std::abs(offset.heading_rad) * radius_m;
    const double over_m = overshoot_m(offset, line.turn);
    if (stint.kind == Stint::Kind::adjusting) {
        const bool mended = (stint.wheel.winding < line.turn) == (over_m >= 0.0);
        return mended && left_to_turn_m >= least_stint_m
                   ? Stint{stint.straight, Stint::Kind::turning, {line.turn, stint.wheel.side}}
                   : stint;
    }
    const double turns = travel_of(*car_, {line.turn, 1}) * car_->turns_to_lock;
    const Winding other = winding_near(*car_, turns + 0.5 * sign_of(over_m));
    // The shortest adjustment moves the car less the later it comes, so a small error waits for its moment.
    const double least_shift_m = least_stint_m * std::abs(1.0 - radius_m / turn_radius_m(*car_, other)) *
                                 std::abs(portable::sin(offset.heading_rad));
    const bool worthwhile = other != line.turn && std::abs(over_m) > std::max(line.leeway_m, least_shift_m) &&
                            left_to_turn_m >= 2.0 * least_stint_m;
    return worthwhile ? Stint{stint.straight, Stint::Kind::adjusting, {other, stint.wheel.side}} : stint;
}

Stint LineFinder::on_straight(std::size_t straight, const Offset& offset) const {
    constexpr double look_ahead_m = 4.0;
    const auto [room_m, left_m, heading_rad] = offset;
    const double axle_m = left_m + heading_rad * std::min(room_m, look_ahead_m);
    const double nose_m = axle_m + heading_rad * pass_->direction * car_->shape.nose_m();
    if (std::max(std::abs(axle_m), std::abs(nose_m)) <= pass_->straights[straight].leeway_m) {
        return {straight};
    }
    // In reverse, moving across swings the nose out by more than it gains, so the car is only straightened.
    if (const auto across = pass_->direction > 0 ? move_across(straight, offset) : std::nullopt) {
        return *across;
    }
    const bool straying = heading_rad * (left_m + heading_rad * room_m) > 0.0;
    for (const Winding winding : {Winding::half, Winding::quarter, Winding::touch}) {
        const double closing_m = std::abs(heading_rad) * turn_radius_m(*car_, winding);
        if (straying && closing_m >= least_stint_m && closing_m + least_stint_m <= room_m) {
            return {straight, Stint::Kind::closing, wheel_for(winding, -heading_rad)};
        }
    }
    return {straight};
}

LineFinder::Crossing LineFinder::crossing(const Offset& offset, Winding winding) const {
    const double radius_m = turn_radius_m(*car_, winding);
    const double turn_m = offset.heading_rad * radius_m;
    const double landing_m = offset.left_m + turn_m * std::abs(offset.heading_rad) / 2.0;
    const double side = sign_of(landing_m);
    const double closing_m =
        std::sqrt(std::max(0.0, side * offset.left_m * radius_m + turn_m * turn_m / 2.0));
    return {landing_m, closing_m + side * turn_m, closing_m};
}

/// As gently as there is room for, since the nose swings wide by the bend of the second arc.
std::optional<Stint> LineFinder::move_across(std::size_t straight, const Offset& offset) const {
    for (const Winding winding : {Winding::touch, Winding::quarter, Winding::half}) {
        const auto [landing_m, opening_m, closing_m] = crossing(offset, winding);
        // With no room to get all the way, part of the way is better than none.
        const bool last_resort = winding == Winding::half && offset.room_m > 6.0 * least_stint_m;
        if (opening_m + closing_m + least_stint_m > offset.room_m && !last_resort) {
            continue;
        }
        if (std::abs(landing_m) < pass_->straights[straight].leeway_m / 2.0) {
            return std::abs(offset.heading_rad) * turn_radius_m(*car_, winding) < least_stint_m
                       ? Stint{straight}
                       : Stint{straight, Stint::Kind::closing, wheel_for(winding, -offset.heading_rad)};
        }
        return opening_m < least_stint_m
                   ? Stint{straight}
                   : Stint{straight, Stint::Kind::opening, wheel_for(winding, -landing_m)};
    }
    return std::nullopt;
}

Stint LineFinder::in_opening(const Stint& stint, const Offset& offset) const {
    const Winding winding = stint.wheel.winding;
    const double bend = stint.wheel.side * pass_->direction;
    const double straightening_m = std::abs(offset.heading_rad) * turn_radius_m(*car_, winding);
    if (bend * offset.heading_rad > 0.0 &&
        (overshoot_m(offset, winding) >= 0.0 || straightening_m >= offset.room_m)) {
        return {stint.straight, Stint::Kind::closing, wheel_for(winding, -bend)};
    }
    // A learner who has lost ground meanwhile needs more of the wheel.
    const Crossing rest = crossing(offset, winding);
    const auto afresh =
        rest.opening_m + rest.closing_m > offset.room_m ? move_across(stint.straight, offset) : std::nullopt;
    return afresh && afresh->kind == Stint::Kind::opening ? *afresh : stint;
}

}  // namespace lukao
