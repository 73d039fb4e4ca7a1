#pragma once

#include <optional>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/lab/followed_clock.h"

namespace lukao::lab {

/// Clocks are scored from this long after they start.
inline constexpr double settling_s = 30.0;

struct ClockTrial {
    Oscillator oscillator;
    sync::LinkSettings link;
    sync::ClockSettings clock;
    double duration_s = 3600.0;
};

/// Of the size of the errors.
struct ErrorSpread {
    double p50_s = 0.0;
    double p95_s = 0.0;
};

struct ClockScore {
    /// Each exchange on its own, and the clock in every frame.
    ErrorSpread raw;
    ErrorSpread filtered;
    int exchanges = 0;
    /// The share of frames in which the error was within the uncertainty that the clock stated.
    double within_uncertainty = 0.0;
    /// Time and signed error, from the start: for each exchange, and for the clock each second.
    std::vector<Vec2> raw_errors_s;
    std::vector<Vec2> filtered_errors_s;
};

/// Fails if the link lets too little through to set the clock.
Result<ClockScore> score_clock(const ClockTrial& trial);

/// The errors of many new clients, `after_s` after each starts. None if over 5% of them have no time yet.
std::optional<ErrorSpread> score_joining(const ClockTrial& trial, double after_s = 2.0, int clients = 400);

}  // namespace lukao::lab
