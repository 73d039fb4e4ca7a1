#pragma once

#include <cstdint>
#include <vector>

#include "lukao/math/vec.h"
#include "lukao/sync/clock.h"
#include "lukao/sync/link.h"

namespace lukao::lab {

/// A simulated machine's clock.
struct Oscillator {
    double origin_s = 5000.0;
    /// Seconds gained each second.
    double drift = 100e-6;
    /// The timer's step, or zero for a perfect one.
    double tick_s = 0.0;

    sync::MachineTime read(double true_s) const;
};

/// A real `sync::Clock` on a simulated machine, following a base that keeps true time across a simulated
/// link.
class FollowedClock {
public:
    FollowedClock(const Oscillator& oscillator, const sync::LinkSettings& link,
                  const sync::ClockSettings& settings);

    /// One frame: takes the replies that have come, asks again if it is time, and reads the clock.
    sync::SimTime run_frame(double true_s);

    /// Changing it steps the machine's clock.
    Oscillator& oscillator() {
        return oscillator_;
    }

    const sync::Clock& clock() const {
        return clock_;
    }

    int requests() const {
        return requests_;
    }

    /// For each reply: when it came, and how wrong that exchange alone would have set the clock.
    const std::vector<Vec2>& bare_errors_s() const {
        return bare_errors_s_;
    }

private:
    Oscillator oscillator_;
    sync::Clock clock_;
    sync::Link<sync::TimeRequest> up_;
    sync::Link<sync::TimeReply> down_;
    int requests_ = 0;
    std::vector<Vec2> bare_errors_s_;
};

}  // namespace lukao::lab
