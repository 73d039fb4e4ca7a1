#include "lukao/bot/guide/guide.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lukao/bot/guide/gaps.h"
#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

/// How long a cue takes to say.
constexpr double speaking_s = 0.9;
/// A cue that has not been obeyed in this time is said again.
constexpr double repeat_cue_s = 2.5;
/// From the foot moving, a car at walking pace stops in the distance that it would cover in this time.
constexpr double braking_s = 0.17;
/// Reference points are given for this speed, so that they stay the same from one attempt to the next.
constexpr double walking_mps = 0.7;
constexpr double hurrying_mps = 1.4;
/// A car that stops this little short is not sent on.
constexpr double near_enough_m = 0.25;

Deed signal_deed(Indicator indicator) {
    if (indicator == Indicator::off) {
        return Deed::signal_off;
    }
    return indicator == Indicator::left ? Deed::signal_left : Deed::signal_right;
}

}  // namespace

Guide::Guide(const Item& item, const CarSpec& car, std::vector<Pass> recipe, const Hands& hands)
    : item_(&item), spec_(&car), passes_(std::move(recipe)), hands_(hands) {
    hands_.tell(0.0, false);
}

std::optional<Cue> Guide::watch(const CarState& car, const SightLines& sight) {
    car_ = car;
    since_said_s_ += tick_s;
    hands_.watch(steering_travel(car.controls.steering));
    follow_passes();
    find_next_point();

    std::optional<Cue> cue = cue_for_point();
    if (!cue) {
        cue = reminder(sight);
    }
    if (cue) {
        said_ = cue;
        since_said_s_ = 0.0;
    }
    return cue;
}

std::optional<Cue> Guide::pending() const {
    if (!car_.engine_running) {
        return Cue{Deed::start_engine};
    }
    if (told_to_stop_) {
        return Cue{has_stopped_ ? Deed::apply_parking_brake : Deed::stop};
    }
    return hands_.obeyed() ? chore_on_the_way() : steering_;
}

std::optional<Upcoming> Guide::upcoming(const SightLines& sight) const {
    if (!point_ || told_to_stop_) {
        return std::nullopt;
    }
    const Stint& next = point_->stint;
    const bool stops = next.kind == Stint::Kind::stopped;
    const double lead_s = stops ? braking_s : hands_.half_winding_s(travel_of(*spec_, next.wheel));
    Upcoming upcoming{stops ? Cue{Deed::stop} : steering_cue(stint_.wheel, next.wheel),
                      std::max(0.0, point_->distance_m - lead_s * walking_mps)};

    const bool ends_turn = stint_.in_turn() && !next.in_turn();
    const bool begins_turn = next.straight != stint_.straight;
    if (ends_turn && passes_[pass_].straights[next.straight].square) {
        upcoming.landmark = {Marker::parallel};
    } else if (stops || ends_turn || begins_turn) {
        const Pose pose = rolled(*spec_, point_->pose, hands_.outcome(), -direction() * lead_s * walking_mps);
        upcoming.landmark = find_landmark(*item_, spec_->shape, sight, pose, direction());
    }
    return upcoming;
}

bool Guide::will_clear() const {
    constexpr double spacing_m = 0.4;
    constexpr double horizon_m = 8.0;
    bool clear = true;
    double checked_m = 0.0;
    look_ahead([&](const Point& point) {
        if (point.distance_m >= checked_m + spacing_m) {
            checked_m = point.distance_m;
            clear = clearance_m(*item_, spec_->shape, point.pose) > 0.0;
        }
        return clear && point.distance_m < horizon_m;
    });
    return clear;
}

LineFinder Guide::finder() const {
    return {passes_[pass_], *spec_};
}

void Guide::look_ahead(const std::function<bool(const Point&)>& visit) const {
    constexpr double horizon_m = 25.0;
    constexpr double close_m = 1.5;
    const LineFinder line_finder = finder();
    Point point{stint_, car_.pose, hands_.lag_s() * std::abs(car_.speed_mps)};
    point.pose =
        rolled(*spec_, point.pose, steering_travel(car_.controls.steering), direction() * point.distance_m);
    while (point.distance_m < horizon_m) {
        point.stint = line_finder.after(point.stint, point.pose);
        if (!visit(point) || point.stint.kind == Stint::Kind::stopped) {
            return;
        }
        const double step_m = point.distance_m < close_m ? 0.015 : 0.05;
        const double travel = point.stint == stint_ ? hands_.outcome() : travel_of(*spec_, point.stint.wheel);
        point.pose = rolled(*spec_, point.pose, travel, direction() * step_m);
        point.distance_m += step_m;
    }
}

void Guide::find_next_point() {
    point_.reset();
    look_ahead([&](const Point& point) {
        // Once the car is braking, only the stop matters.
        if (told_to_stop_ ? point.stint.kind == Stint::Kind::stopped : point.stint != stint_) {
            point_ = point;
        }
        return !point_;
    });
}

void Guide::follow_passes() {
    constexpr double turned_back_m = 0.3;
    if (!std::exchange(begun_, true)) {
        begin_pass(0);
    }
    const Pass& pass = passes_[pass_];
    if (!pass.stops) {
        return;
    }
    const bool there =
        point_ && point_->stint.kind == Stint::Kind::stopped && point_->distance_m <= near_enough_m;
    if (at_rest() && !has_stopped_) {
        told_to_stop_ = has_stopped_ = there;
    }
    // A learner who sets off on the next pass too soon is followed there.
    wrong_way_m_ = std::max(0.0, wrong_way_m_ - pass.direction * car_.speed_mps * tick_s);
    const bool turned_back = wrong_way_m_ > turned_back_m && passes_[pass_ + 1].direction != pass.direction &&
                             stint_.straight + 1 == pass.straights.size();
    const bool secured = !pass.parking_brake || car_.controls.parking_brake ||
                         pass.direction * car_.speed_mps > walking_mps / 2.0;
    if (turned_back || (has_stopped_ && secured)) {
        begin_pass(pass_ + 1);
    }
}

void Guide::begin_pass(std::size_t pass) {
    pass_ = pass;
    told_to_stop_ = has_stopped_ = false;
    wrong_way_m_ = 0.0;
    begin_stint(finder().first(car_.pose));
}

void Guide::begin_stint(const Stint& stint) {
    steering_ = steering_cue(stint_.wheel, stint.wheel);
    stint_ = stint;
    warned_of_point_ = false;
    hands_.tell(travel_of(*spec_, stint.wheel), !at_rest());
}

std::optional<Cue> Guide::cue_for_point() {
    constexpr double about_due_s = 1.5;
    if (!point_ || told_to_stop_) {
        return std::nullopt;
    }
    const Stint next = point_->stint;
    const double in_hand_s = time_in_hand_s();
    if (next.kind == Stint::Kind::stopped) {
        told_to_stop_ = in_hand_s <= 0.0;
        return told_to_stop_ ? std::optional(Cue{Deed::stop}) : std::nullopt;
    }
    const bool anticipated = in_hand_s < about_due_s && hands_.anticipate(travel_of(*spec_, next.wheel));
    // A turn cannot wait for the last cue to be obeyed, but a correction can.
    const bool correction = next.straight == stint_.straight && next.kind != Stint::Kind::straight;
    const bool busy =
        said_ && said_->steers() && since_said_s_ < (hands_.obeyed() ? speaking_s : repeat_cue_s);
    if (!anticipated && (in_hand_s > 0.0 || (correction && busy))) {
        return std::nullopt;
    }
    const bool same_wheel = next.wheel == stint_.wheel;
    begin_stint(next);
    find_next_point();
    return same_wheel ? std::nullopt : std::optional(steering_);
}

std::optional<Cue> Guide::reminder(const SightLines& sight) {
    constexpr double warning_s = 2.6;
    constexpr double earliest_warning_s = 5.0;
    const double in_hand_s = point_ && !told_to_stop_ ? time_in_hand_s() : earliest_warning_s;
    if (since_said_s_ < speaking_s || (!at_rest() && in_hand_s < speaking_s)) {
        return std::nullopt;
    }
    if (const std::optional<Cue> cue = pending()) {
        const bool pressing = !at_rest() && (cue->steers() || cue->deed == Deed::stop);
        return cue != said_ || (pressing && since_said_s_ > repeat_cue_s) ? cue : std::nullopt;
    }
    if (warned_of_point_ || in_hand_s < warning_s || in_hand_s >= earliest_warning_s) {
        return std::nullopt;
    }
    warned_of_point_ = true;
    const std::optional<Upcoming> next = upcoming(sight);
    if (!next->landmark && next->cue.steers() && point_->stint.straight == stint_.straight) {
        return std::nullopt;
    }
    // Aloud there is no time for "so far before", so a rough landmark is not named.
    const bool exact = next->landmark && std::abs(next->landmark->past_m) < 0.3;
    return Cue{.deed = Deed::watch, .marker = exact ? next->landmark->marker : Marker::none};
}

std::optional<Cue> Guide::chore_on_the_way() const {
    constexpr double slope_rad = 0.03;
    if (const Indicator wanted = wanted_indicator(); car_.controls.indicator != wanted) {
        return Cue{signal_deed(wanted)};
    }
    if (gear_direction(car_.gear) != direction()) {
        return Cue{direction() > 0 ? Deed::forward_gear : Deed::reverse_gear};
    }
    if (car_.controls.parking_brake) {
        return Cue{car_.pitch_rad > slope_rad ? Deed::hill_start : Deed::release_parking_brake};
    }
    if (at_rest()) {
        return Cue{Deed::go};
    }
    return std::abs(car_.speed_mps) > hurrying_mps ? std::optional(Cue{Deed::slow_down}) : std::nullopt;
}

Indicator Guide::wanted_indicator() const {
    Indicator wanted = Indicator::off;
    for (std::size_t pass = 0; pass <= pass_; ++pass) {
        const std::vector<Straight>& straights = passes_[pass].straights;
        for (std::size_t straight = 0; straight < straights.size(); ++straight) {
            const auto place = std::pair(pass, straight);
            const auto here = std::pair(pass_, stint_.straight);
            for (const auto& [before_end_m, indicator] : straights[straight].signals) {
                const bool reached = place == here && !stint_.in_turn() &&
                                     -finder().past_end_m(straight, car_.pose) <= before_end_m;
                wanted = place < here || reached ? indicator : wanted;
            }
        }
    }
    return wanted;
}

bool Guide::at_rest() const {
    return std::abs(car_.speed_mps) < 0.02;
}

double Guide::time_in_hand_s() const {
    // A car at rest is taken to be just moving, so that a point under its wheels is due.
    constexpr double least_mps = 0.05;
    const Stint& next = point_->stint;
    const double doing_s =
        next.kind == Stint::Kind::stopped ? braking_s : hands_.half_winding_s(travel_of(*spec_, next.wheel));
    return point_->distance_m / std::max(direction() * car_.speed_mps, least_mps) - doing_s -
           hands_.reaction_s();
}

}  // namespace lukao
