#include "lukao/lab/clock_trial.h"

#include <cmath>

#include "lukao/lab/frames.h"
#include "lukao/lab/statistics.h"

namespace lukao::lab {
namespace {

ErrorSpread spread_of(const std::vector<double>& errors_s) {
    return {quantile(errors_s, 0.5), quantile(errors_s, 0.95)};
}

}  // namespace

Result<ClockScore> score_clock(const ClockTrial& trial) {
    FollowedClock follower(trial.oscillator, trial.link, trial.clock);
    ClockScore score;
    std::vector<double> filtered_s;
    Mean covered;
    bool was_set = false;
    for (int frame = 0; frame <= trial.duration_s * frames_per_s; ++frame) {
        const double true_s = static_cast<double>(frame) / frames_per_s;
        const double error_s = follower.run_frame(true_s).s - true_s;
        was_set = was_set || follower.clock().locked();
        if (was_set && frame % frames_per_s == 0) {
            score.filtered_errors_s.emplace_back(true_s, error_s);
        }
        if (true_s >= settling_s) {
            filtered_s.push_back(std::abs(error_s));
            const double bound_s = follower.clock().uncertainty_s() + trial.oscillator.tick_s / 2.0;
            covered.add(std::abs(error_s) <= bound_s ? 1.0 : 0.0);
        }
    }

    score.raw_errors_s = follower.bare_errors_s();
    std::vector<double> raw_s;
    for (const Vec2& error_s : score.raw_errors_s) {
        if (error_s.x >= settling_s) {
            raw_s.push_back(std::abs(error_s.y));
        }
    }
    if (!was_set || raw_s.empty()) {
        return bad_input("too few exchanges cross this link in {:g} s to score the clock", trial.duration_s);
    }
    score.raw = spread_of(raw_s);
    score.filtered = spread_of(filtered_s);
    score.exchanges = follower.requests();
    score.within_uncertainty = covered.value();
    return score;
}

std::optional<ErrorSpread> score_joining(const ClockTrial& trial, double after_s, int clients) {
    // A clock that is never set reads zero, so true time must not.
    constexpr double start_s = 1000.0;
    std::vector<double> errors_s;
    sync::LinkSettings link = trial.link;
    for (int client = 0; client < clients; ++client, ++link.seed) {
        FollowedClock follower(trial.oscillator, link, trial.clock);
        double error_s = 0.0;
        for (int frame = 0; frame <= after_s * frames_per_s; ++frame) {
            const double true_s = start_s + client + static_cast<double>(frame) / frames_per_s;
            error_s = follower.run_frame(true_s).s - true_s;
        }
        errors_s.push_back(std::abs(error_s));
    }
    const ErrorSpread spread = spread_of(errors_s);
    return spread.p95_s < start_s ? std::optional(spread) : std::nullopt;
}

}  // namespace lukao::lab
