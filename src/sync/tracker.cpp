#include "lukao/sync/tracker.h"

#include <algorithm>

namespace lukao::sync {
namespace {

constexpr std::size_t exchanges_to_lock = 3;
/// The interval grows by this much at each request, from the shortest to what the accuracy calls for.
constexpr double exchange_interval_growth = 1.035;
/// Enough to tell a step from a fluke.
constexpr int requests_in_a_hurry = 5;

}  // namespace

bool Tracker::should_ask(MachineTime now) {
    const double wait_s = hurried_requests_ > 0 ? settings_.min_interval_s : interval_s_;
    if (first_asked_ && now - last_asked_ < wait_s) {
        return false;
    }
    last_asked_ = now;
    first_asked_ = first_asked_.value_or(now);
    hurried_requests_ = std::max(hurried_requests_ - 1, 0);

    // Half the longest interval when the accuracy is just met. The floor keeps a goal that the link cannot
    // meet from flooding it.
    const double margin = locked() ? settings_.accuracy_s / (2.0 * estimate().deviation_at(now)) : 0.0;
    const double wanted_s = settings_.max_interval_s * std::clamp(margin / 2.0, 1.0 / 16.0, 1.0);
    interval_s_ =
        std::max(std::min(interval_s_ * exchange_interval_growth, wanted_s), settings_.min_interval_s);
    return true;
}

bool Tracker::add(const Exchange& exchange) {
    if (!first_asked_ || exchange.asked < *first_asked_ || exchange.asked > last_asked_) {
        return false;
    }
    switch (estimator_.add(exchange)) {
        case OffsetEstimator::Outcome::ignored:
            return false;
        case OffsetEstimator::Outcome::contradicting:
            in_doubt_ = true;
            hurry();
            return false;
        case OffsetEstimator::Outcome::surprising:
            hurry();
            break;
        case OffsetEstimator::Outcome::restarted:
            first_asked_ = exchange.asked;
            interval_s_ = settings_.min_interval_s;
            break;
        case OffsetEstimator::Outcome::used:
            break;
    }
    in_doubt_ = false;
    round_trips_s_.add(std::max(exchange.round_trip_s(), 0.0));
    return true;
}

void Tracker::hurry() {
    hurried_requests_ = requests_in_a_hurry;
}

void Tracker::note_jump(MachineTime now) {
    // A jump forwards may be a mere gap in the calls, and then the next answer bears the old exchanges out.
    if (now < last_asked_) {
        estimator_.restart();
    }
    in_doubt_ = true;
    first_asked_.reset();
    interval_s_ = 0.0;
}

bool Tracker::locked() const {
    return estimator_.size() >= exchanges_to_lock && !in_doubt_;
}

}  // namespace lukao::sync
