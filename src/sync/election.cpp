#include "lukao/sync/election.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "lukao/sync/median.h"

namespace lukao::sync {
namespace {

/// Sound crystals are within this of each other.
constexpr double sound_rate_spread = 250e-6;
/// A challenger must be nearer to the mean by this much, beyond its own doubt.
constexpr double incumbent_advantage = 5e-6;

/// The rates that are not wild: near the median, which a minority cannot move.
struct SoundRange {
    double middle = 0.0;
    double reach = 0.0;

    explicit SoundRange(std::vector<double> rates) : middle(median_of(rates)) {
        for (double& rate : rates) {
            rate = std::abs(rate - middle);
        }
        // Of two clocks that differ, there is no telling which is wild.
        const double spread = rates.size() > 2 ? median_of(rates) : std::ranges::max(rates);
        reach = std::max(sound_rate_spread, 4.0 * spread);
    }

    bool holds(double rate) const {
        return std::abs(rate - middle) <= reach;
    }
};

}  // namespace

std::optional<Tally> tally(std::span<const Ballot> ballots, NodeId base) {
    std::vector<double> rates;
    for (const Ballot& ballot : ballots) {
        if (ballot.report) {
            rates.push_back(ballot.report->rate);
        }
    }
    if (2 * rates.size() <= ballots.size()) {
        return std::nullopt;
    }
    const SoundRange sound(rates);
    std::erase_if(rates, [&](double rate) { return !sound.holds(rate); });

    Tally result{.base = base};
    for (const double rate : rates) {
        result.mean_rate += rate / static_cast<double>(rates.size());
    }
    const auto distance = [&](double rate) {
        return std::abs(rate - result.mean_rate);
    };
    std::vector<Ballot> ranked(ballots.begin(), ballots.end());
    std::ranges::sort(ranked, {}, [&](const Ballot& ballot) {
        const int group = !ballot.report ? 1 : sound.holds(ballot.report->rate) ? 0 : 2;
        return std::tuple(group, ballot.report ? distance(ballot.report->rate) : 0.0, ballot.node);
    });
    for (const Ballot& ballot : ranked) {
        result.ranking.push_back(ballot.node);
    }

    // The base's rate on itself is zero.
    const RateReport& best = *ranked.front().report;
    if (!sound.holds(0.0) ||
        distance(best.rate) + 2.0 * best.deviation + incumbent_advantage < distance(0.0)) {
        result.base = ranked.front().node;
    }
    return result;
}

}  // namespace lukao::sync
