#include "lukao/sync/reckoner.h"

#include <algorithm>

#include "lukao/sync/attitude.h"

namespace lukao::sync {
namespace {

/// The paper's second, and a little for the timestamps' jitter.
constexpr double fit_window_s = 1.01;
constexpr std::size_t max_history = 256;

std::size_t degree_of(Model model) {
    return model == Model::fit3 ? 3 : model == Model::fit2 ? 2 : 1;
}

}  // namespace

void Reckoner::update(const EntityState& state) {
    if (!history_.empty() && state.time < history_.back().time) {
        return;
    }
    const bool is_new = history_.empty() || state.time > history_.back().time;
    remember(state);
    if (model_ == Model::hold || model_ == Model::velocity) {
        return;
    }

    turn_rate_radps_ = Vec3(0.0);
    if (history_.size() > 1 && !is_at_rest(state)) {
        const EntityState& before = history_[history_.size() - 2];
        turn_rate_radps_ = turn_between(before.attitude, state.attitude) / (state.time - before.time);
    }
    if (model_ != Model::adaptive) {
        fit_ = VelocityFit(history_, count_to_fit(), degree_of(model_));
    } else if (is_new || history_.size() == 1) {
        learner_.update(history_);
    }
}

EntityState Reckoner::at(SimTime time) const {
    if (history_.empty()) {
        return {time};
    }
    EntityState state = history_.back();
    const double ahead_s = time - state.time;
    if (model_ == Model::hold) {
        state.velocity = Vec3(0.0);
    }
    if (model_ == Model::hold || model_ == Model::velocity || ahead_s <= 0.0) {
        return coast(state, time);
    }
    state.time = time;
    if (is_at_rest(state)) {
        state.velocity = Vec3(0.0);
        return state;
    }

    double turning_s = ahead_s;
    if (model_ == Model::adaptive) {
        const EntityState expected = learner_.at(ahead_s);
        state.position = expected.position;
        state.velocity = expected.velocity;
        turning_s = std::min(ahead_s, learner_.stop_s());
    } else {
        state.position += fit_.travel(ahead_s);
        state.velocity = fit_.velocity(ahead_s);
    }
    state.attitude = turned(state.attitude, turn_rate_radps_ * trend_s(turning_s));
    return state;
}

void Reckoner::remember(const EntityState& state) {
    if (!history_.empty()) {
        EntityState& last = history_[history_.size() - 1];
        const bool same_time = state.time == last.time;
        if (same_time && state.position == last.position && state.velocity == last.velocity) {
            last = state;
            return;
        }
        if (same_time || is_teleport(last, state)) {
            history_.clear();
        }
    }
    history_.push_back(state);
    const SimTime forgotten = state.time - std::max(fit_window_s, learner_.memory_s());
    while (history_.size() > max_history || (history_.size() > 2 && history_[1].time < forgotten)) {
        history_.pop_front();
    }
}

std::size_t Reckoner::count_to_fit() const {
    if (model_ == Model::acceleration) {
        return std::min<std::size_t>(history_.size(), 2);
    }
    // The way to a stop says nothing about the way on from it.
    std::size_t first = history_.size() - 1;
    while (first > 0 && !is_at_rest(history_[first]) &&
           history_.back().time - history_[first - 1].time <= fit_window_s) {
        --first;
    }
    return history_.size() - first;
}

}  // namespace lukao::sync
