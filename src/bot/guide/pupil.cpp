#include "lukao/bot/guide/pupil.h"

#include <algorithm>

#include "lukao/vehicle/step.h"

namespace lukao {

Pupil::Pupil(const CarSpec& spec, const CarState& car, const Habits& habits)
    : spec_(&spec),
      habits_(habits),
      random_(habits.seed),
      intent_{.gear = car.gear, .parking_brake = car.controls.parking_brake} {}

void Pupil::hear(const Cue& cue) {
    const double reaction_s = habits_.reaction_s + random_.uniform(-1.0, 1.0) * habits_.unevenness_s;
    heard_.emplace_back(time_s_ + reaction_s, cue);
}

Controls Pupil::drive(const CarState& car) {
    time_s_ += tick_s;
    for (; !heard_.empty() && heard_.front().first <= time_s_; heard_.pop_front()) {
        obey(heard_.front().second);
    }
    const double held = steering_travel(car.controls.steering);
    const double reach = habits_.winding_turns_per_s / spec_->turns_to_lock * tick_s;
    Controls controls;
    controls.seat_belt = true;
    controls.indicator = indicator_;
    controls.steering = quantise_steering(std::clamp(steering_, held - reach, held + reach));
    work_pedals(*spec_, car, intent_, controls);
    return controls;
}

void Pupil::obey(const Cue& cue) {
    switch (cue.deed) {
        case Deed::steer:
        case Deed::unwind: {
            const double error_turns = cue.wheel.winding == Winding::lock ? 0.0 : habits_.misjudged_turns;
            steering_ = travel_of(*spec_, cue.wheel) +
                        random_.uniform(-1.0, 1.0) * error_turns / spec_->turns_to_lock;
            break;
        }
        case Deed::stop:
            intent_.speed_mps = 0.0;
            break;
        case Deed::go:
        case Deed::slow_down:
        case Deed::hill_start:
            intent_ = {intent_.gear, habits_.speed_mps};
            break;
        case Deed::forward_gear:
        case Deed::reverse_gear:
            intent_.gear = cue.deed == Deed::forward_gear ? Gear::first : Gear::reverse;
            break;
        case Deed::apply_parking_brake:
        case Deed::release_parking_brake:
            intent_.parking_brake = cue.deed == Deed::apply_parking_brake;
            break;
        case Deed::signal_off:
            indicator_ = Indicator::off;
            break;
        case Deed::signal_left:
        case Deed::signal_right:
            indicator_ = cue.deed == Deed::signal_left ? Indicator::left : Indicator::right;
            break;
        case Deed::watch:
        case Deed::start_engine:  // Its footwork restarts a stalled engine by itself.
            break;
    }
}

}  // namespace lukao
