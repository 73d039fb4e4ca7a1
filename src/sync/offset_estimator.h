#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lukao/sync/time.h"

namespace lukao::sync {

/// The four timestamps of one request and its reply. The middle two are on the other side's clock.
struct Exchange {
    MachineTime asked;
    double heard_s = 0.0;
    double answered_s = 0.0;
    MachineTime returned;

    /// What this exchange alone says of the other clock's lead. It is wrong by up to half the round trip.
    double offset_s() const {
        return ((heard_s - asked.s) + (answered_s - returned.s)) / 2.0;
    }

    double round_trip_s() const {
        return (returned - asked) - (answered_s - heard_s);
    }
};

/// How far another clock is ahead of this machine's, and how fast it gains.
struct OffsetEstimate {
    MachineTime at;
    double offset_s = 0.0;
    /// Seconds gained per second.
    double rate = 0.0;
    /// Standard deviations.
    double offset_deviation_s = 0.0;
    double rate_deviation = 200e-6;
    /// The mean delay, one way, over the least.
    double jitter_s = 0.0;
    /// Of the fastest packet each way. Whatever the delays are like, the offset is within half of this.
    double least_round_trip_s = 0.0;

    double offset_at(MachineTime time) const {
        return offset_s + rate * (time - at);
    }

    double deviation_at(MachineTime time) const;
};

/// Estimates offset and rate from exchanges. Delay only ever adds, so requests bound the offset from above
/// and replies from below; the estimate is the line through the middle of the corridor between them. A late
/// packet lies far from the corridor and has no effect. A constant difference between the two directions'
/// delays cannot be seen by any two-way method, and shifts the estimate by half its size.
class OffsetEstimator {
public:
    enum class Outcome : std::uint8_t {
        /// A repeat, or impossible.
        ignored,
        used,
        /// Used, but it hints at a small step of one clock. More exchanges will tell.
        surprising,
        /// Held back: either it is false, or a clock was stepped. The next exchange will tell.
        contradicting,
        /// A clock was stepped, and older exchanges were dropped.
        restarted,
    };

    Outcome add(const Exchange& exchange);
    /// Drops every exchange, and keeps what is known of the rate.
    void restart();

    /// Meaningful once `size()` is above zero.
    const OffsetEstimate& estimate() const {
        return estimate_;
    }

    /// The number of exchanges behind the estimate.
    std::size_t size() const {
        return exchanges_.size();
    }

    double span_s() const {
        return exchanges_.empty() ? 0.0 : exchanges_.back().returned - exchanges_.front().returned;
    }

private:
    bool contradicts(const Exchange& exchange) const;
    bool drop_history_if_shifted();
    OffsetEstimate fit(std::span<const Exchange> exchanges) const;
    OffsetEstimate fit(std::span<const Exchange> exchanges, double jitter_s) const;

    std::vector<Exchange> exchanges_;
    /// When the last exchange was asked, if it contradicted the estimate.
    std::optional<MachineTime> suspect_;
    OffsetEstimate estimate_;
    OffsetEstimate prior_;
};

}  // namespace lukao::sync
