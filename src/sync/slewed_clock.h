#pragma once

#include <optional>

#include "lukao/sync/time.h"

namespace lukao::sync {

/// Simulation time that follows a changing estimate by running fast or slow, and never runs backwards.
class SlewedClock {
public:
    /// From now on, aims for the time that reads `target` at `at` and gains `rate` seconds a second on the
    /// machine. The first call sets the clock. After that it steps only forwards, when over 0.5 s behind.
    void steer(MachineTime at, SimTime target, double rate);

    /// Moves on to `now`. False if the machine's clock went back, or on by more than 10 s: that may have been
    /// a step, so it counts as no time at all, and the clock runs free until it is next steered.
    bool advance(MachineTime now);

    /// Zero until first steered.
    SimTime time() const {
        return time_;
    }

    /// How far the clock has yet to slew; positive when it is behind.
    double lag_s() const {
        return lag_s_;
    }

    /// Seconds gained on the machine each second, apart from slewing.
    double rate() const {
        return rate_;
    }

    bool started() const {
        return started_;
    }

private:
    std::optional<MachineTime> machine_;
    SimTime time_;
    double rate_ = 0.0;
    double lag_s_ = 0.0;
    bool started_ = false;
};

}  // namespace lukao::sync
