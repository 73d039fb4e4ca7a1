#pragma once

#include <cstdint>
#include <utility>

#include "lukao/sync/ring.h"

namespace lukao::sync {

/// The number of a fixed step. It never wraps.
using Tick = std::int64_t;

/// Runs one's own entity ahead of the authority, so that it answers its controls at once, and keeps the
/// inputs that the authority has yet to confirm. Ticks must rise, and may skip numbers.
///
/// A `step` is called as `step(state, input, tick)` and advances the state in place, exactly as the authority
/// will. It may be called again for the same tick, so it must have no other effect.
template <class State, class Input>
class Predictor {
public:
    using Hasher = std::uint64_t (*)(const State&);

    struct Move {
        Tick tick = 0;
        Input input{};
        /// Of the state after this move.
        std::uint64_t hash = 0;
    };

    /// Starts from the authority's `state` after `tick`.
    Predictor(State state, Tick tick, Hasher hasher)
        : state_(std::move(state)), hasher_(hasher), confirmed_tick_(tick), confirmed_hash_(hasher(state_)) {}

    template <class Step>
    void advance(Tick tick, const Input& input, Step&& step) {
        step(state_, input, tick);
        moves_.push_back({tick, input, hasher_(state_)});
    }

    /// Takes the authority's word that its state after `tick` had this hash, and forgets the moves up to
    /// there. False if the prediction differed: get the exact state and `reconcile`. Old news is ignored.
    bool confirm(Tick tick, std::uint64_t hash) {
        if (tick < confirmed_tick_) {
            return true;
        }
        for (; !moves_.empty() && moves_.front().tick <= tick; moves_.pop_front()) {
            confirmed_hash_ = moves_.front().hash;
        }
        confirmed_tick_ = tick;
        return hash == confirmed_hash_;
    }

    /// Takes the authority's exact state after `tick`. If the prediction differed, replays the later moves
    /// from that state, counts a correction and returns true.
    template <class Step>
    bool reconcile(Tick tick, const State& exact, Step&& step) {
        const std::uint64_t hash = hasher_(exact);
        if (confirm(tick, hash)) {
            return false;
        }
        confirmed_hash_ = hash;
        state_ = exact;
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            Move& move = moves_[index];
            step(state_, std::as_const(move.input), move.tick);
            move.hash = hasher_(state_);
        }
        ++corrections_;
        return true;
    }

    /// The state after `tick()`.
    const State& state() const {
        return state_;
    }

    Tick tick() const {
        return moves_.empty() ? confirmed_tick_ : moves_.back().tick;
    }

    Tick confirmed_tick() const {
        return confirmed_tick_;
    }

    /// Oldest first: what to send again after a loss. Stop advancing when there are too many.
    const Ring<Move>& unconfirmed() const {
        return moves_;
    }

    int corrections() const {
        return corrections_;
    }

private:
    State state_;
    Hasher hasher_;
    Tick confirmed_tick_;
    std::uint64_t confirmed_hash_;
    Ring<Move> moves_;
    int corrections_ = 0;
};

}  // namespace lukao::sync
