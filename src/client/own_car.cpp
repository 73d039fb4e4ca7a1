#include "lukao/client/own_car.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "lukao/content/site_surroundings.h"

namespace lukao {

OwnCar::OwnCar(const Content& content, const wire::Placement& placement, Tick after_tick)
    : content_(content),
      spec_(content.car(placement.progress.status.licence_class)),
      intervention_(placement.intervention),
      placement_(placement.number),
      predictor_(placement.car, std::max(after_tick, placement.progress.tick), hash_of),
      before_last_tick_(placement.car),
      began_tick_(predictor_.tick()),
      sent_tick_(began_tick_) {}

void OwnCar::intervene(const Intervention& intervention) {
    intervention_.add(intervention);
}

void OwnCar::drive(Tick tick, const Controls& controls, std::shared_ptr<const Sight> sight) {
    predictor_.advance(tick, {intervention_.overrule(controls), conditions().weather, std::move(sight)},
                       std::bind_front(&OwnCar::step_once, this));
}

void OwnCar::step_once(CarState& car, const Input& input, Tick tick) {
    std::vector<OtherCar> others;
    for (std::size_t index = 0; index < input.sight->cars.size(); ++index) {
        const sync::EntityState& seen = input.sight->cars[index];
        const CarShape& shape = content_.car(appearance_of(seen).licence_class).shape;
        // The room knows where the car truly is at this tick. The best guess here is that it carried on.
        others.push_back({outline_at(seen, shape, tick),
                          outline_at(seen, shape, tick - input.sight->view.shown[index].behind_ticks),
                          seen.position.z});
    }
    for (const Mover& seen : input.sight->traffic) {
        others.push_back({seen.at(tick).outline(),
                          seen.at(tick - input.sight->view.traffic_behind_ticks).outline(),
                          seen.user.height_m});
    }
    before_last_tick_ = car;
    car = step(spec_, car, input.controls, SiteSurroundings(content_, others, grip_in(input.weather)));
}

std::vector<wire::Inputs> OwnCar::take_unsent() {
    std::vector<wire::Inputs> batches;
    const auto& moves = predictor_.unconfirmed();
    for (std::size_t index = moves.size() - unsent_ticks(); index < moves.size(); ++index) {
        const auto& move = moves[index];
        if (batches.empty() || move.tick != moves[index - 1].tick + 1 ||
            move.input.sight != moves[index - 1].input.sight ||
            batches.back().controls.size() == wire::most_inputs_in_batch) {
            batches.push_back(
                {.placement = placement_, .first_tick = move.tick, .view = move.input.sight->view});
        }
        batches.back().controls.push_back(move.input.controls);
    }
    sent_tick_ = tick();
    return batches;
}

bool OwnCar::check(const wire::State& state, sync::SimTime now) {
    if (!state.exact) {
        out_of_step_ = !predictor_.confirm(state.tick, state.hash);
        return false;
    }
    if (smoothing_ == Smoothing::v1 || smoothing_ == Smoothing::v2) {
        if (!echo_) {
            echo_.emplace(sync::SmoothSettings{.scheme = scheme_of(smoothing_)}, state_interval_s_);
        }
        echo_->add(motion_of(*state.exact, state.tick), now);
    }
    return reconcile(state.tick, *state.exact);
}

bool OwnCar::continues(const wire::Placement& placement) const {
    // Until the room has applied an input, its tick may be earlier than the one that this car began at.
    const bool untouched = predictor_.confirmed_tick() == began_tick_;
    return placement.number == placement_ && placement.progress.tick <= tick() &&
           (untouched || placement.progress.tick >= predictor_.confirmed_tick());
}

bool OwnCar::resume(const wire::Placement& placement) {
    sent_tick_ = placement.progress.tick;
    return reconcile(placement.progress.tick, placement.car);
}

bool OwnCar::reconcile(Tick tick, const CarState& exact) {
    out_of_step_ = false;
    const sync::EntityState before = between_ticks(drawn_at_);
    if (!predictor_.reconcile(tick, exact, std::bind_front(&OwnCar::step_once, this))) {
        return false;
    }
    if (predictor_.unconfirmed().empty()) {
        before_last_tick_ = exact;
    }
    if (smoothing_ == Smoothing::standard) {
        fader_.correct(before, between_ticks(drawn_at_));
    }
    return true;
}

void OwnCar::set_smoothing(Smoothing smoothing, double state_interval_s) {
    smoothing_ = smoothing;
    state_interval_s_ = state_interval_s;
    echo_.reset();
}

DrawnPose OwnCar::draw(sync::SimTime now) {
    fader_.advance(now - std::exchange(drawn_at_, now));
    return drawn_pose_of(echo_ ? echo_->show(now) : fader_.drawn(between_ticks(now)));
}

sync::EntityState OwnCar::between_ticks(sync::SimTime time) const {
    const sync::EntityState from = motion_of(before_last_tick_, tick() - 1);
    const sync::EntityState to = motion_of(state(), tick());
    return sync::interpolate(from, to, std::clamp(time, from.time, to.time));
}

std::size_t OwnCar::ticks_after(Tick tick) const {
    const auto& moves = predictor_.unconfirmed();
    return moves.size() - moves.count_before([&](const auto& move) { return move.tick > tick; });
}

std::size_t OwnCar::unsent_ticks() const {
    return ticks_after(sent_tick_);
}

std::size_t OwnCar::unconfirmed_ticks() const {
    return predictor_.unconfirmed().size();
}

}  // namespace lukao
