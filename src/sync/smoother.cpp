#include "lukao/sync/smoother.h"

#include <algorithm>

namespace lukao::sync {
namespace {

constexpr std::size_t max_states = 256;
/// States older than this, and than the delay asked for, can no longer be shown.
constexpr double state_memory_s = 5.0;
/// After a longer gap between frames, nobody remembers what was drawn.
constexpr double longest_frame_s = 2.0;
/// How long `Policy::threshold` may be silent before the entity is brought to a halt.
constexpr double longest_silence_s = 10.0;

}  // namespace

Smoother::Smoother(const SmoothSettings& settings, double interval_s, Policy policy)
    : settings_(settings),
      interval_s_(interval_s),
      policy_(policy),
      // Under a threshold, silence is a promise about constant velocity, and about no other model.
      reckoner_(policy == Policy::threshold ? Model::velocity : settings.model),
      playhead_(settings.horizon_s, settings.min_delay_s),
      fader_(settings.fade) {}

void Smoother::add(const EntityState& state, SimTime now) {
    has_news_ = true;
    const std::size_t index =
        states_.count_before([&](const EntityState& other) { return other.time >= state.time; });
    if (index < states_.size()) {
        if (states_[index].time == state.time) {
            states_[index] = state;
        } else if (states_.size() < max_states) {
            states_.insert(index, state);
        }
        return;
    }

    if (states_.empty()) {
        playhead_.note_arrival(now, now - state.time + interval_s_, interval_s_);
        leg_ = {now, state, 0.0};
    } else {
        // Where silence meant that there was nothing to say, it does not count as staleness.
        const bool was_quiet = policy_ == Policy::threshold || is_at_rest(newest());
        const double gap_s = was_quiet ? interval_s_ : state.time - newest().time;
        playhead_.note_arrival(now, now - state.time + gap_s, interval_s_);
        leg_ = {now, settings_.scheme == Scheme::standard ? newest() : show_classic(now), gap_s};
    }
    states_.push_back(state);
    const SimTime forgotten = state.time - state_memory_s - settings_.min_delay_s;
    while (states_.size() > max_states || (states_.size() > 2 && states_[1].time < forgotten)) {
        states_.pop_front();
    }
}

EntityState Smoother::show(SimTime now) {
    return settings_.scheme == Scheme::standard ? show_standard(now) : show_classic(now);
}

void Smoother::set_scheme(Scheme scheme) {
    if (scheme != settings_.scheme) {
        settings_.scheme = scheme;
        frame_.reset();
    }
}

EntityState Smoother::show_standard(SimTime now) {
    // Reckon through two lost updates in a row before giving up.
    const bool is_quiet = policy_ == Policy::threshold || is_at_rest(newest());
    const double patience_s = is_quiet ? longest_silence_s : settings_.horizon_s + 2.5 * interval_s_;
    const SimTime limit = newest().time + patience_s;

    const double elapsed_s = frame_ ? std::max(now - frame_->at, 0.0) : 0.0;
    const double speed_mps = frame_ ? glm::length(frame_->state.velocity) : 0.0;
    EntityState before = frame_ ? paced(frame_->state) : EntityState{};
    if (frame_ && has_news_) {
        const EntityState known = paced(state_at(before.time));
        fader_.correct(before, known);
        before = known;
    }
    has_news_ = false;
    const bool goes_on =
        frame_ && elapsed_s <= longest_frame_s && playhead_.advance(now, elapsed_s, limit, speed_mps);
    if (!goes_on) {
        playhead_.restart(now, limit);
        fader_.reset();
    }

    frame_ = {now, state_at(playhead_.time())};
    const EntityState state = paced(frame_->state);
    if (goes_on && elapsed_s > 0.0) {
        fader_.advance(elapsed_s, glm::distance(state.velocity, before.velocity) / elapsed_s);
    }
    return fader_.drawn(state);
}

EntityState Smoother::paced(EntityState state) const {
    state.velocity *= playhead_.pace();
    return state;
}

EntityState Smoother::show_classic(SimTime now) const {
    EntityState state = newest();
    const double elapsed_s = now - leg_.began;
    if (settings_.scheme == Scheme::v1) {
        state.position = leg_.from.position;
        return coast(state, state.time + elapsed_s);
    }
    if (settings_.scheme == Scheme::v2) {
        return state;
    }
    if (elapsed_s >= leg_.duration_s) {
        // The paper does not say what follows the spline's end; carrying straight on is the kindest reading.
        return coast(state, state.time + std::min(elapsed_s - leg_.duration_s, state_memory_s));
    }
    EntityState from = leg_.from;
    from.time = state.time - leg_.duration_s;
    return interpolate(from, state, from.time + elapsed_s);
}

EntityState Smoother::state_at(SimTime time) {
    const std::size_t count =
        states_.count_before([&](const EntityState& state) { return state.time > time; });
    if (count == 0) {
        return coast(states_.front(), time);
    }
    if (count < states_.size()) {
        const EntityState& from = states_[count - 1];
        return is_teleport(from, states_[count]) ? coast(from, time)
                                                 : interpolate(from, states_[count], time);
    }
    // The reckoner learns only when it is needed, so an observer that draws nothing pays nothing.
    const std::size_t learnt = states_.count_before(
        [&](const EntityState& state) { return !reckoned_until_ || state.time > *reckoned_until_; });
    for (std::size_t index = learnt; index < states_.size(); ++index) {
        reckoner_.update(states_[index]);
    }
    if (learnt == states_.size() && has_news_) {
        reckoner_.update(newest());
    }
    reckoned_until_ = newest().time;
    return reckoner_.at(time);
}

}  // namespace lukao::sync
