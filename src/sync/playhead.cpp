#include "lukao/sync/playhead.h"

#include <algorithm>
#include <cmath>

namespace lukao::sync {
namespace {

/// Together these make a critically damped approach.
constexpr double catch_up_s = 1.0;
constexpr double pace_response_s = 0.25;
constexpr double max_pace = 1.5;
/// The most that a change of pace may add to the acceleration seen, in entities slower than 24 m/s.
constexpr double pace_acceleration_mps2 = 12.0;
constexpr double slowest_pace_change = 0.5;
constexpr double longest_catch_up_s = 4.0;

}  // namespace

void Playhead::note_arrival(SimTime now, double staleness_s, double interval_s) {
    // The burst after a stall counts once, and the median then passes over it, as it does over losses.
    if (last_arrival_ && now - *last_arrival_ < interval_s / 2.0) {
        return;
    }
    last_arrival_ = now;
    staleness_s_.add(staleness_s);
    delay_s_ = std::max(staleness_s_.median() - horizon_s_, min_delay_s_);
}

void Playhead::restart(SimTime now, SimTime limit) {
    time_ = std::min(now - delay_s_, limit);
    pace_ = time_ < limit ? 1.0 : 0.0;
}

bool Playhead::advance(SimTime now, double elapsed_s, SimTime limit, double speed_mps) {
    const SimTime goal = now - elapsed_s - delay_s_;
    if (std::min(goal, limit) - time_ > longest_catch_up_s || time_ - goal > longest_catch_up_s) {
        return false;
    }
    const double wanted = time_ < limit ? std::clamp(1.0 + (goal - time_) / catch_up_s, 0.0, max_pace) : 0.0;
    const double max_change =
        std::max(pace_acceleration_mps2 / (speed_mps + 1.0), slowest_pace_change) * elapsed_s;
    const double eased = (wanted - pace_) * std::min(elapsed_s / pace_response_s, 1.0);
    const double change = std::clamp(eased, -max_change, max_change);
    time_ = time_ + (pace_ + change / 2.0) * elapsed_s;
    pace_ += change;
    return true;
}

}  // namespace lukao::sync
