#pragma once

#include <optional>

#include "lukao/sync/median.h"
#include "lukao/sync/offset_estimator.h"

namespace lukao::sync {

struct ClockSettings {
    /// Exchanges come often while the uncertainty is above this, and seldom while it is below.
    double accuracy_s = 0.0008;
    /// The wait between exchanges at the start, and after any sign of a stepped clock.
    double min_interval_s = 0.05;
    /// The longest wait, and so the longest that a stepped clock goes unnoticed.
    double max_interval_s = 8.0;
};

/// Keeps track of one other clock: decides when to ask it the time, and weighs the answers.
class Tracker {
public:
    explicit Tracker(const ClockSettings& settings = {}) : settings_(settings) {}

    /// Whether to ask now. If so, the request counts as sent.
    bool should_ask(MachineTime now);
    /// True if the exchange went into the estimate.
    bool add(const Exchange& exchange);
    /// Asks several times in a row, without waiting for the interval.
    void hurry();
    /// This machine's clock has jumped to `now`, or may have.
    void note_jump(MachineTime now);

    /// False until three answers have come, and again from any sign of a step until it is resolved.
    bool locked() const;

    const OffsetEstimate& estimate() const {
        return estimator_.estimate();
    }

    /// The length of the interval over which the estimate was made.
    double span_s() const {
        return estimator_.span_s();
    }

    /// Typical of the last few exchanges.
    double round_trip_s() const {
        return round_trips_s_.median();
    }

private:
    ClockSettings settings_;
    OffsetEstimator estimator_;
    /// Answers to requests from before a step would straddle it, and are left out.
    std::optional<MachineTime> first_asked_;
    MachineTime last_asked_;
    double interval_s_ = 0.0;
    int hurried_requests_ = 0;
    bool in_doubt_ = false;
    MedianWindow<5> round_trips_s_;
};

}  // namespace lukao::sync
