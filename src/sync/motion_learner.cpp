#include "lukao/sync/motion_learner.h"

#include <algorithm>
#include <cmath>

namespace lukao::sync {
namespace {

/// Over shorter spans, changes are mostly noise.
constexpr double shortest_step_s = 0.1;
constexpr double same_moment_s = 1e-3;
constexpr double lessons_remembered = 400.0;
/// Errors this small are not worth explaining.
constexpr double negligible_mps2 = 0.02;

/// The share of a horizon for which the entity will still be moving. Departures shrink with it.
double moving_share(const RecentMotion& motion, double ahead_s) {
    return std::min(motion.arc.stop_s() / ahead_s, 1.0);
}

RecentMotion::Clues scaled(RecentMotion::Clues clues, double factor) {
    for (double& clue : clues) {
        clue *= factor;
    }
    return clues;
}

/// In the way's axes, from the entity's position.
EntityState along_arc(const RecentMotion& motion, double ahead_s) {
    const double climb_mps = motion.state.velocity.z;
    return {.position = {motion.arc.travel(ahead_s), climb_mps * ahead_s},
            .velocity = {motion.arc.velocity(ahead_s), climb_mps}};
}

}  // namespace

void MotionLearner::Student::learn(const RecentMotion::Clues& clues, Vec2 departure, double ahead_s,
                                   double step_s) {
    const double error_mps2 = std::abs(departure.x - guess(clues).x) * 2.0 / (ahead_s * ahead_s);
    largest_m_ = std::max(largest_m_, std::abs(departure.x));
    lessons_ = std::min(lessons_ + 1.0, 50.0);
    const double believed_mps2 = lessons_ < 5.0 ? error_mps2 : 5.0 * (typical_error_mps2_ + negligible_mps2);
    typical_error_mps2_ += (std::min(error_mps2, believed_mps2) - typical_error_mps2_) / lessons_;

    // Weighing by the inverse of the error minimises the mean error, not its square, so that a collision or a
    // glitch teaches little.
    regression_.fade(1.0 - 1.0 / lessons_remembered);
    regression_.add(clues, departure, 1.0 / (error_mps2 + typical_error_mps2_ + negligible_mps2 / 10.0));
    // Lessons whose horizons overlap partly repeat each other, and call for more caution.
    const double overlap = std::max(ahead_s / step_s, 1.0);
    solution_ = regression_.solve(std::sqrt(overlap) * (typical_error_mps2_ + negligible_mps2));
}

Vec2 MotionLearner::Student::guess(const RecentMotion::Clues& clues) const {
    // Clues larger than any so far, as at a first bend, would otherwise be carried to absurd lengths.
    const Vec2 guess = Regression::predict(solution_, clues);
    return std::abs(guess.x) > largest_m_ ? guess * (largest_m_ / std::abs(guess.x)) : guess;
}

void MotionLearner::update(const Ring<EntityState>& history) {
    students_.resize(horizons_s.size());
    if (history.size() == 1) {
        pending_.clear();
    } else {
        learn_from(history);
    }

    motion_ = recent_motion(history, std::max(step_s_, shortest_step_s));
    for (std::size_t horizon = 0; horizon < horizons_s.size(); ++horizon) {
        EntityState& departure = departures_[horizon];
        departure.time = {horizons_s[horizon]};
        for (int axis = 0; axis < 3; ++axis) {
            const Vec2 guess = students_[horizon][axis].guess(motion_.clues[axis]) *
                               moving_share(motion_, horizons_s[horizon]);
            departure.position[axis] = guess.x;
            departure.velocity[axis] = guess.y;
        }
    }

    const bool is_fresh =
        pending_.empty() || motion_.state.time - pending_.back().state.time > 0.9 * shortest_step_s;
    if (history.size() > 1 && is_fresh && !is_at_rest(motion_.state)) {
        pending_.push_back(motion_);
    }
}

EntityState MotionLearner::at(double ahead_s) const {
    const double forecast_s = std::min(ahead_s, horizons_s.back());
    const EntityState arc = along_arc(motion_, forecast_s);
    const EntityState departure = departure_at(forecast_s);
    const EntityState expected{
        .time = motion_.state.time + forecast_s,
        .position = motion_.state.position + motion_.way.to_world(arc.position + departure.position),
        .velocity = motion_.way.to_world(arc.velocity + departure.velocity),
    };
    return coast(expected, motion_.state.time + ahead_s);
}

void MotionLearner::learn_from(const Ring<EntityState>& history) {
    const SimTime now = history.back().time + same_moment_s;
    const SimTime before = history[history.size() - 2].time + same_moment_s;
    if (!is_at_rest(history[history.size() - 2])) {
        // Losses lengthen gaps, so the step is slower to grow than to shrink. A parked entity's do not count.
        const double gap_s = std::max(now - before, shortest_step_s);
        step_s_ = step_s_ > 0.0 ? std::clamp(gap_s, step_s_ * 0.8, step_s_ * 1.02) : gap_s;
    }

    for (std::size_t index = 0; index < pending_.size(); ++index) {
        for (std::size_t horizon = 0; horizon < horizons_s.size(); ++horizon) {
            const SimTime due = pending_[index].state.time + horizons_s[horizon];
            if (due > before && due <= now) {
                learn(pending_[index], horizon, recall(history, due));
            }
        }
    }
    while (!pending_.empty() && pending_.front().state.time + horizons_s.back() <= now) {
        pending_.pop_front();
    }
}

void MotionLearner::learn(const RecentMotion& motion, std::size_t horizon, const EntityState& outcome) {
    const double ahead_s = horizons_s[horizon];
    const EntityState arc = along_arc(motion, ahead_s);
    const Vec3 off_m = motion.way.to_local(outcome.position - motion.state.position) - arc.position;
    const Vec3 off_mps = motion.way.to_local(outcome.velocity) - arc.velocity;
    for (int axis = 0; axis < 3; ++axis) {
        students_[horizon][axis].learn(scaled(motion.clues[axis], moving_share(motion, ahead_s)),
                                       {off_m[axis], off_mps[axis]}, ahead_s, step_s_);
    }
}

EntityState MotionLearner::departure_at(double ahead_s) const {
    const auto next = std::ranges::lower_bound(departures_, SimTime{ahead_s}, {}, &EntityState::time);
    return interpolate(next == departures_.begin() ? EntityState{} : *(next - 1), *next, {ahead_s});
}

}  // namespace lukao::sync
