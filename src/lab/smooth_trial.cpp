#include "lukao/lab/smooth_trial.h"

#include <algorithm>
#include <cmath>

#include "lukao/lab/followed_clock.h"
#include "lukao/lab/frames.h"
#include "lukao/lab/statistics.h"
#include "lukao/math/hash.h"
#include "lukao/sync/predictor.h"
#include "lukao/sync/receiver.h"
#include "lukao/sync/sender.h"

namespace lukao::lab {
namespace {

using sync::EntityState;
using sync::Tick;

constexpr Tick ticks_per_batch = 3;
/// The observer's clock gets this long to settle before the drive begins.
constexpr Tick lead_in_ticks = 600;

sync::SimTime time_at(Tick tick) {
    return {static_cast<double>(tick) / frames_per_s};
}

/// What the driver does in one tick. Any recorded drive can be replayed from these.
struct Nudge {
    Vec3 travel{0.0};
    Vec3 velocity{0.0};
    Quat attitude{1.0, 0.0, 0.0, 0.0};
};

Nudge nudge_at(const Drive& drive, Tick tick) {
    const EntityState state = drive.smoothly_at(time_at(tick));
    return {state.position - drive.smoothly_at(time_at(tick - 1)).position, state.velocity, state.attitude};
}

void apply_nudge(EntityState& state, const Nudge& nudge, Tick tick) {
    state = {time_at(tick), state.position + nudge.travel, nudge.velocity, nudge.attitude};
}

std::uint64_t hash_of_position(const EntityState& state) {
    Hash hash;
    for (int axis = 0; axis < 3; ++axis) {
        hash.add(state.position[axis]);
    }
    return hash.value();
}

class JumpMeter {
public:
    void add(Vec3 position) {
        const Vec3 step = position - position_;
        largest_m_ = frames_++ >= 2 ? std::max(largest_m_, glm::distance(step, step_)) : 0.0;
        position_ = position;
        step_ = step;
    }

    double largest_m() const {
        return largest_m_;
    }

    double speed_mps() const {
        return frames_ >= 2 ? glm::length(step_) * frames_per_s : 0.0;
    }

private:
    Vec3 position_{0.0};
    Vec3 step_{0.0};
    int frames_ = 0;
    double largest_m_ = 0.0;
};

/// V1 and V2 draw the server's states. The other two predict, and the default fades its corrections too.
class OwnView {
public:
    OwnView(const EntityState& start, const SmoothTrial& trial)
        : scheme_(trial.scheme), predictor_(start, 0, hash_of_position), smoother_({.scheme = trial.scheme}) {
        smoother_.add(start, start.time);
    }

    void hear(const EntityState& state, sync::SimTime now) {
        smoother_.add(state, now);
        const EntityState before = predictor_.state();
        const bool corrected =
            predictor_.reconcile(std::llround(state.time.s * frames_per_s), state, apply_nudge);
        if (corrected && scheme_ == sync::Scheme::standard) {
            fader_.correct(before, predictor_.state());
        }
    }

    Vec3 draw(Tick tick, const Nudge& nudge) {
        predictor_.advance(tick, nudge, apply_nudge);
        fader_.advance(1.0 / frames_per_s);
        const bool predicts = scheme_ == sync::Scheme::paper || scheme_ == sync::Scheme::standard;
        return (predicts ? fader_.drawn(predictor_.state()) : smoother_.show(time_at(tick))).position;
    }

    int corrections() const {
        return predictor_.corrections();
    }

private:
    sync::Scheme scheme_;
    sync::Predictor<EntityState, Nudge> predictor_;
    sync::Fader fader_;
    sync::Smoother smoother_;
};

class SmoothRun {
public:
    SmoothRun(const Drive& drive, const SmoothTrial& trial)
        : drive_(drive),
          trial_(trial),
          last_tick_(static_cast<Tick>(drive.duration_s() * frames_per_s)),
          inputs_(trial.link, sync::Transport::datagram, 0),
          own_states_(trial.link, sync::Transport::datagram, 1),
          packets_(trial.link, sync::Transport::datagram, 2),
          acks_(trial.link, sync::Transport::datagram, 3),
          own_(drive.states.front(), trial),
          truth_{drive.states.front()},
          sender_({.interval_s = 1.0 / trial.state_hz}),
          receiver_({.scheme = trial.scheme}),
          clock_({}, trial.link, {}) {}

    /// Raises each of the score's figures to this drive's. False if the observer never saw the car.
    bool run(SmoothScore& score) {
        score.remote_speeds_mps.clear();
        score.arrivals.clear();
        for (Tick tick = -lead_in_ticks; tick <= 0; ++tick) {
            read_clock(tick);
        }
        for (Tick tick = 1; tick <= last_tick_; ++tick) {
            run_driver(tick);
            run_server(tick);
            run_observer(tick, score);
        }
        score.own_jump_m = std::max(score.own_jump_m, own_jumps_.largest_m());
        score.remote_jump_m = std::max(score.remote_jump_m, remote_jumps_.largest_m());
        score.remote_path_error_m = std::max(score.remote_path_error_m, path_error_m_.value());
        score.remote_delay_s = std::max(score.remote_delay_s, delay_s_.value());
        score.remote_present_error_m = std::max(score.remote_present_error_m, present_error_m_.value());
        score.corrections = std::max(score.corrections, own_.corrections());
        return delay_s_.count() > 0;
    }

private:
    struct Packet {
        sync::Bytes bytes;
        /// What the bytes tell of, for the record.
        EntityState state;
    };

    sync::SimTime read_clock(Tick tick) {
        return clock_.run_frame(time_at(tick + lead_in_ticks).s) - time_at(lead_in_ticks).s;
    }

    Vec3 shove() const {
        return drive_.smoothly_at(time_at(last_tick_ / 2)).attitude * Vec3(0.0, trial_.shove_m, 0.0);
    }

    Vec3 true_position(sync::SimTime time) const {
        return drive_.smoothly_at(time).position + (time >= time_at(last_tick_ / 2) ? shove() : Vec3(0.0));
    }

    void run_driver(Tick tick) {
        const sync::SimTime now = time_at(tick);
        while (const std::optional<EntityState> state = own_states_.receive(now.s)) {
            own_.hear(*state, now);
        }
        own_jumps_.add(own_.draw(tick, nudge_at(drive_, tick)));
        // A batch repeats every unconfirmed input, so its last tick says all that it holds.
        if (tick % ticks_per_batch == 0) {
            inputs_.send(tick, now.s);
        }
    }

    void run_server(Tick tick) {
        const sync::SimTime now = time_at(tick);
        while (const std::optional<Tick> last = inputs_.receive(now.s)) {
            for (auto next = static_cast<Tick>(truth_.size()); next <= *last; ++next) {
                EntityState state = truth_.back();
                apply_nudge(state, nudge_at(drive_, next), next);
                state.position += next == last_tick_ / 2 ? shove() : Vec3(0.0);
                truth_.push_back(state);
            }
        }
        while (const std::optional<sync::Ack> ack = acks_.receive(now.s)) {
            sender_.acknowledge(*ack);
        }
        // The car joins the scene with its first input.
        if (truth_.size() == 1 || now < next_state_) {
            return;
        }
        next_state_ = std::max(next_state_, now - 1.0 / frames_per_s) + 1.0 / trial_.state_hz;
        own_states_.send(truth_.back(), now.s);
        scene_.set(0, truth_.back());
        Packet packet{.state = truth_.back()};
        sync::BitWriter writer(packet.bytes);
        sender_.write(writer, scene_, {truth_.back().position}, now);
        packets_.send(std::move(packet), now.s);
    }

    void run_observer(Tick tick, SmoothScore& score) {
        const sync::SimTime present = time_at(tick);
        const sync::SimTime now = read_clock(tick);
        while (const std::optional<Packet> packet = packets_.receive(present.s)) {
            score.arrivals.push_back({present.s, packet->state});
            sync::BitReader reader(packet->bytes);
            receiver_.read(reader, now);
            acks_.send(receiver_.ack(), present.s);
        }
        for (const auto& [id, drawn] : receiver_.show(now)) {
            remote_jumps_.add(drawn.position);
            path_error_m_.add(glm::distance(drawn.position, true_position(drawn.time)));
            present_error_m_.add(glm::distance(drawn.position, true_position(present)));
            delay_s_.add(present - drawn.time);
            score.remote_speeds_mps.emplace_back(present.s, remote_jumps_.speed_mps());
        }
    }

    const Drive& drive_;
    const SmoothTrial& trial_;
    Tick last_tick_;
    sync::Link<Tick> inputs_;
    sync::Link<EntityState> own_states_;
    sync::Link<Packet> packets_;
    sync::Link<sync::Ack> acks_;

    OwnView own_;
    JumpMeter own_jumps_;

    /// The server's state after each tick.
    std::vector<EntityState> truth_;
    sync::Scene scene_;
    sync::Sender sender_;
    sync::SimTime next_state_;

    sync::Receiver receiver_;
    FollowedClock clock_;
    JumpMeter remote_jumps_;
    Mean path_error_m_;
    Mean present_error_m_;
    Mean delay_s_;
};

}  // namespace

Result<SmoothScore> score_smoothness(std::span<const Drive> drives, const SmoothTrial& trial) {
    SmoothScore score;
    for (const Drive& drive : drives) {
        if (!SmoothRun(drive, trial).run(score)) {
            return bad_input("{}: no state crosses this link before the drive ends", drive.name);
        }
    }
    return score;
}

std::vector<SmoothTrial> smooth_trials(const sync::LinkSettings& link, const SmoothGrid& grid) {
    std::vector<SmoothTrial> trials;
    for (std::size_t scheme = 0; scheme < sync::scheme_names.size(); ++scheme) {
        for (const double state_hz : grid.states_hz) {
            for (const double round_trip_s : grid.round_trips_s) {
                trials.push_back({static_cast<sync::Scheme>(scheme), state_hz, link});
                trials.back().link.delay_s = round_trip_s / 2.0;
            }
        }
    }
    return trials;
}

}  // namespace lukao::lab
