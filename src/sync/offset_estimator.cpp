#include "lukao/sync/offset_estimator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "lukao/math/portable.h"
#include "lukao/sync/median.h"

namespace lukao::sync {
namespace {

constexpr std::size_t max_exchanges = 384;
/// Oscillators wander with temperature, so a straight line holds for only so long.
constexpr double max_exchange_age_s = 1200.0;
constexpr double max_clock_rate = 0.02;
/// Covers the coarsest timers in use, which tick every 15.6 ms.
constexpr double timer_slack_s = 0.02;
constexpr double least_jitter_s = 2e-6;
/// How many of the newest exchanges must agree that the offset has shifted.
constexpr std::size_t shift_witnesses = 4;
/// How many exchanges back a shift is looked for.
constexpr std::size_t shift_window = 24;

double upper_bound_s(const Exchange& exchange, double rate, MachineTime at) {
    return exchange.heard_s - exchange.asked.s + rate * (at - exchange.asked);
}

double lower_bound_s(const Exchange& exchange, double rate, MachineTime at) {
    return exchange.answered_s - exchange.returned.s + rate * (at - exchange.returned);
}

/// The offsets at one moment that the exchanges allow, if the rate is given.
struct Corridor {
    double low_s = std::numeric_limits<double>::lowest();
    double high_s = std::numeric_limits<double>::max();

    Corridor(std::span<const Exchange> exchanges, double rate, MachineTime at) {
        for (const Exchange& exchange : exchanges) {
            low_s = std::max(low_s, lower_bound_s(exchange, rate, at));
            high_s = std::min(high_s, upper_bound_s(exchange, rate, at));
        }
    }

    double width_s() const {
        return high_s - low_s;
    }

    double middle_s() const {
        return low_s + width_s() / 2.0;
    }
};

/// The mean of an exponential delay each way, from the lower half of the round trips so that stalls do not
/// count.
double jitter_of(std::span<const Exchange> exchanges) {
    std::array<double, max_exchanges> trips_s{};
    const std::span trips = std::span(trips_s).first(exchanges.size());
    std::ranges::transform(exchanges, trips.begin(), &Exchange::round_trip_s);
    const double least_s = std::ranges::min(trips);
    // A few round trips say little about their spread; until there are more, any part of one may be jitter.
    const auto count = static_cast<double>(trips.size());
    const double doubt_s = std::abs(least_s) / (2.0 * count * count);
    constexpr double median_of_two_exponentials = 1.68;
    return (median_of(trips) - least_s) / median_of_two_exponentials + doubt_s + least_jitter_s;
}

/// The same mean, from how far the exchanges lie outside the corridor. A coarse timer shows only here: it
/// makes both stamps of a short round trip early by the same amount.
double scatter_of(std::span<const Exchange> exchanges, double rate) {
    const MachineTime at = exchanges.back().returned;
    const Corridor corridor(exchanges, rate, at);
    std::array<double, max_exchanges> above_s{};
    std::array<double, max_exchanges> below_s{};
    for (std::size_t index = 0; index < exchanges.size(); ++index) {
        above_s[index] = upper_bound_s(exchanges[index], rate, at) - corridor.high_s;
        below_s[index] = corridor.low_s - lower_bound_s(exchanges[index], rate, at);
    }
    const double medians_s = median_of(std::span(above_s).first(exchanges.size())) +
                             median_of(std::span(below_s).first(exchanges.size()));
    return medians_s / (2.0 * std::numbers::ln2);
}

/// The exchanges on either side of a supposed shift. One between them is left out, as it may straddle it.
struct Split {
    std::span<const Exchange> older;
    std::span<const Exchange> newer;
};

/// A shift pinches any corridor that spans it, so it lies where the narrower side is widest. Of equal splits
/// the latest is taken, which leaves nothing from before the shift on the newer side.
Split likeliest_split(std::span<const Exchange> exchanges, std::size_t window, double rate) {
    const MachineTime at = exchanges.back().returned;
    Split best;
    double best_width_s = std::numeric_limits<double>::lowest();
    for (std::size_t count = 0; count < window; ++count) {
        const Split split{exchanges.first(exchanges.size() - count - 1), exchanges.last(count)};
        const double older_s = Corridor(split.older, rate, at).width_s();
        const double width_s =
            count > 0 ? std::min(older_s, Corridor(split.newer, rate, at).width_s()) : older_s;
        if (width_s > best_width_s) {
            best = split;
            best_width_s = width_s;
        }
    }
    return best;
}

/// A weighted mean and variance.
class Moments {
public:
    void add(double value, double weight) {
        weight_ += weight;
        sum_ += weight * value;
        squares_ += weight * value * value;
    }

    double mean() const {
        return sum_ / weight_;
    }

    double variance() const {
        return std::max(squares_ / weight_ - mean() * mean(), 0.0);
    }

private:
    double weight_ = 0.0;
    double sum_ = 0.0;
    double squares_ = 0.0;
};

/// Where a concave function peaks, by golden section.
template <class Function>
double peak_of(Function function, double low, double high) {
    constexpr double golden = 0.6180339887498949;
    double inner = low + golden * (high - low);
    double inner_value = function(inner);
    for (int round = 0; round < 36; ++round) {
        const double probe = high + golden * (low - high);
        const double value = function(probe);
        if (value > inner_value) {
            high = inner;
            inner = probe;
            inner_value = value;
        } else {
            low = high;
            high = probe;
        }
    }
    return inner;
}

}  // namespace

double OffsetEstimate::deviation_at(MachineTime time) const {
    return offset_deviation_s + rate_deviation * std::abs(time - at);
}

OffsetEstimator::Outcome OffsetEstimator::add(const Exchange& exchange) {
    const auto is_same = [&](const Exchange& other) {
        return other.asked == exchange.asked;
    };
    const double trip_s = exchange.round_trip_s();
    const bool possible = std::isfinite(exchange.offset_s()) && trip_s >= -timer_slack_s &&
                          exchange.answered_s >= exchange.heard_s;
    if (!possible || std::ranges::any_of(exchanges_, is_same) || suspect_ == exchange.asked) {
        return Outcome::ignored;
    }

    Outcome outcome = Outcome::used;
    if (contradicts(exchange)) {
        if (!suspect_) {
            suspect_ = exchange.asked;
            return Outcome::contradicting;
        }
        restart();
        outcome = Outcome::restarted;
    }
    suspect_.reset();

    if (!exchanges_.empty()) {
        // A packet that beat all the earlier ones by far may have crossed a small step.
        const Corridor known(exchanges_, estimate_.rate, exchange.returned);
        const Corridor own({&exchange, 1}, estimate_.rate, exchange.returned);
        const double undercut_s = std::max(known.high_s - own.high_s, own.low_s - known.low_s);
        if (undercut_s > 4.0 * estimate_.deviation_at(exchange.returned) + estimate_.jitter_s / 2.0) {
            outcome = Outcome::surprising;
        }
    }

    std::erase_if(exchanges_,
                  [&](const Exchange& old) { return exchange.returned - old.returned > max_exchange_age_s; });
    if (exchanges_.size() == max_exchanges) {
        exchanges_.erase(exchanges_.begin());
    }
    exchanges_.push_back(exchange);
    if (drop_history_if_shifted()) {
        outcome = Outcome::restarted;
    }
    estimate_ = fit(exchanges_);
    return outcome;
}

void OffsetEstimator::restart() {
    // The rate may have changed too, so it is kept as a hint only.
    prior_.rate = estimate_.rate;
    exchanges_.clear();
    suspect_.reset();
}

bool OffsetEstimator::contradicts(const Exchange& exchange) const {
    const double error_s = std::abs(exchange.offset_s() - estimate_.offset_at(exchange.returned));
    const double doubt_s = 4.0 * estimate_.deviation_at(exchange.returned) + timer_slack_s;
    return !exchanges_.empty() && error_s > exchange.round_trip_s() / 2.0 + doubt_s;
}

bool OffsetEstimator::drop_history_if_shifted() {
    if (exchanges_.size() < 4 * shift_witnesses) {
        return false;
    }
    // A fit through a shift would bend to it, so the rate comes from before the window.
    const std::size_t window = std::min(shift_window, exchanges_.size() / 2);
    const double rate = fit(std::span(exchanges_).first(exchanges_.size() - window)).rate;
    const auto [older, newer] = likeliest_split(exchanges_, window, rate);
    if (newer.size() < shift_witnesses) {
        return false;
    }
    // Queues push the corridor's two walls apart. Only a change in the offset moves both the same way.
    const MachineTime now = newer.back().returned;
    const OffsetEstimate before = fit(older);
    const Corridor was(older, before.rate, now);
    const Corridor is(newer, before.rate, now);
    const double rise_s = std::min(is.low_s - was.low_s, is.high_s - was.high_s);
    const double fall_s = std::min(was.low_s - is.low_s, was.high_s - is.high_s);
    if (std::max(rise_s, fall_s) < 4.0 * before.deviation_at(now) + before.jitter_s / 3.0) {
        return false;
    }
    prior_.rate = before.rate;
    exchanges_.erase(exchanges_.begin(), exchanges_.end() - std::ssize(newer));
    return true;
}

OffsetEstimate OffsetEstimator::fit(std::span<const Exchange> exchanges) const {
    const OffsetEstimate estimate = fit(exchanges, jitter_of(exchanges));
    const double scatter_s = scatter_of(exchanges, estimate.rate);
    return scatter_s > 2.0 * estimate.jitter_s ? fit(exchanges, scatter_s) : estimate;
}

OffsetEstimate OffsetEstimator::fit(std::span<const Exchange> exchanges, double jitter_s) const {
    const MachineTime at = exchanges.back().returned;
    // With exponential delays, the fastest of n packets is late by jitter / n on average, and a rate is e
    // times likelier for each such amount by which it widens the corridor.
    const double wall_error_s = jitter_s / static_cast<double>(exchanges.size());
    double mean_wait_s = 0.0;
    for (const Exchange& exchange : exchanges) {
        mean_wait_s += (exchange.returned - exchange.asked) / static_cast<double>(exchanges.size());
    }
    const auto log_posterior = [&](double rate, const Corridor& corridor) {
        // A higher rate lengthens every round trip too, and that much widening is no evidence for it.
        const double widening_s = corridor.width_s() - rate * mean_wait_s;
        // The prior has exponential tails, so that a clock far outside it is still followed.
        return widening_s / wall_error_s - std::abs(rate - prior_.rate) / prior_.rate_deviation;
    };
    const auto score = [&](double rate) {
        return log_posterior(rate, Corridor(exchanges, rate, at));
    };
    const double likeliest = peak_of(score, -max_clock_rate, max_clock_rate);
    const Corridor best(exchanges, likeliest, at);
    const double best_score = log_posterior(likeliest, best);

    // The peak is a corner, often at the edge of a plateau, so the posterior's mean is the better estimate.
    // Integrate outwards from the peak in steps that grow.
    Moments offsets;
    Moments rates;
    for (const double side : {-1.0, 1.0}) {
        double weight = 1.0;
        // NOLINTNEXTLINE(bugprone-float-loop-counter): one step more or less does no harm.
        for (double step = 1e-9; weight > 1e-4 && step < max_clock_rate; step *= 1.5) {
            const double rate = likeliest + side * step;
            const Corridor corridor(exchanges, rate, at);
            weight = portable::exp(std::clamp(log_posterior(rate, corridor) - best_score, -50.0, 50.0));
            offsets.add(corridor.middle_s() - best.middle_s(), weight * step);
            rates.add(rate - likeliest, weight * step);
        }
    }
    return {
        .at = at,
        .offset_s = best.middle_s() + offsets.mean(),
        .rate = likeliest + rates.mean(),
        .offset_deviation_s = std::sqrt(offsets.variance() + wall_error_s * wall_error_s / 2.0),
        .rate_deviation = std::sqrt(rates.variance()),
        .jitter_s = jitter_s,
        .least_round_trip_s = std::max(best.width_s(), 0.0),
    };
}

}  // namespace lukao::sync
