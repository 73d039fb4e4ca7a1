#include "lukao/bot/yard/chauffeur.h"

#include <algorithm>
#include <cmath>

#include "lukao/bot/handling.h"
#include "lukao/site/site.h"
#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

constexpr double arrived_m = 0.01;
constexpr double rest_s = 1.0;

}  // namespace

Chauffeur::Chauffeur(const CarSpec& spec, std::vector<Leg> legs, std::vector<Lapse> lapses)
    : spec_(&spec), legs_(std::move(legs)), lapses_(std::move(lapses)), track_(legs_.front()) {}

Controls Chauffeur::drive(const CarState& car, const HoldUps& hold_ups) {
    lapses_.advance();
    Intent intent = intend(car, hold_ups);
    intent.speed_mps = lapses_.latest(&Lapse::speed_mps).value_or(intent.speed_mps);
    intent.gear = lapses_.latest(&Lapse::gear).value_or(intent.gear);

    Controls controls;
    controls.seat_belt = true;
    controls.indicator = indicator_;
    controls.steering = steer(car);
    work_pedals(*spec_, car, intent, controls);
    lapses_.slip(controls);
    return controls;
}

Intent Chauffeur::intend(const CarState& car, const HoldUps& hold_ups) {
    if (rested_s_ >= rest_s && leg_ + 1 < legs_.size()) {
        track_ = Track(legs_[++leg_]);
        passed_ = 0;
        under_way_ = false;
        rested_s_ = 0.0;
    }
    const Leg& leg = legs_[leg_];
    track_.follow(car.pose);
    Intent intent{leg.direction > 0 ? Gear::first : Gear::reverse};

    under_way_ = under_way_ || (ready_for(*spec_, car, intent) && steer(car) == car.controls.steering);
    if (!under_way_) {
        intent.parking_brake = car.controls.parking_brake;
        return intent;
    }
    pass_waypoints();
    if (rested_s_ > 0.0 || track_.remaining_m() <= arrived_m) {
        rested_s_ += car.speed_mps == 0.0 ? tick_s : 0.0;
        intent.parking_brake = leg.parking_brake;
        return intent;
    }
    const double clear_m = std::min(track_.remaining_m(), clear_way_m(hold_ups));
    intent.speed_mps = std::min(track_.speed_mps(), approach_speed_mps(clear_m, 0.0, yard_braking_mps2));
    return intent;
}

void Chauffeur::pass_waypoints() {
    const std::vector<Waypoint>& waypoints = legs_[leg_].waypoints;
    while (passed_ < waypoints.size() && (passed_ == 0 || track_.distance_to_m(passed_) <= arrived_m)) {
        const Waypoint& waypoint = waypoints[passed_++];
        indicator_ = waypoint.indicator.value_or(indicator_);
        lapses_.pass(waypoint.mark);
    }
}

/// How far the car may go before a waiting line or another car.
double Chauffeur::clear_way_m(const HoldUps& hold_ups) const {
    constexpr int look_ahead_m = 12;
    constexpr double following_gap_m = 2.5;
    double clear_m = std::numeric_limits<double>::infinity();

    const std::vector<Waypoint>& waypoints = legs_[leg_].waypoints;
    for (std::size_t waypoint = passed_; hold_ups.occupied_item && waypoint < waypoints.size(); ++waypoint) {
        if (waypoints[waypoint].entry_of == hold_ups.occupied_item) {
            clear_m = track_.distance_to_m(waypoint) - spec_->shape.nose_m() - waiting_line_m - 0.3;
        }
    }
    for (int ahead_m = 1; !hold_ups.cars.empty() && ahead_m <= look_ahead_m; ++ahead_m) {
        const Quad body = body_outline(spec_->shape, track_.pose_ahead(ahead_m));
        if (std::ranges::any_of(hold_ups.cars,
                                [&](const Quad& other) { return overlap_depth(body, other) > 0.0; })) {
            return std::min(clear_m, ahead_m - following_gap_m);
        }
    }
    return clear_m;
}

std::int16_t Chauffeur::steer(const CarState& car) const {
    return steer_for(*spec_, car, track_.curvature_for(car.pose, std::abs(car.speed_mps)));
}

}  // namespace lukao
