#include "lukao/sync/slewed_clock.h"

#include <algorithm>
#include <cmath>

#include "lukao/math/portable.h"

namespace lukao::sync {
namespace {

constexpr double slew_time_constant_s = 0.3;
constexpr double max_slew = 0.25;
constexpr double step_forward_beyond_s = 0.5;
constexpr double longest_believable_gap_s = 10.0;
/// A packet may be stamped a little before the frame that was handled ahead of it.
constexpr double reading_disorder_s = 0.1;

}  // namespace

void SlewedClock::steer(MachineTime at, SimTime target, double rate) {
    machine_ = machine_.value_or(at);
    rate_ = rate;
    lag_s_ = (target - time_) + (*machine_ - at) * (1.0 + rate);
    if (!started_ || lag_s_ > step_forward_beyond_s) {
        time_ = time_ + lag_s_;
        lag_s_ = 0.0;
        started_ = true;
    }
}

bool SlewedClock::advance(MachineTime now) {
    const double elapsed_s = now - machine_.value_or(now);
    if (elapsed_s < -reading_disorder_s || elapsed_s > longest_believable_gap_s) {
        machine_ = now;
        lag_s_ = 0.0;
        return false;
    }
    if (elapsed_s < 0.0) {
        return true;
    }
    machine_ = now;
    if (started_) {
        const double wanted_s = lag_s_ * (1.0 - portable::exp(-elapsed_s / slew_time_constant_s));
        const double slewed_s = std::clamp(wanted_s, -max_slew * elapsed_s, max_slew * elapsed_s);
        time_ = time_ + (elapsed_s * (1.0 + rate_) + slewed_s);
        lag_s_ -= slewed_s;
    }
    return true;
}

}  // namespace lukao::sync
