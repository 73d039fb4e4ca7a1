#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "lukao/sync/least_squares.h"
#include "lukao/sync/recent_motion.h"

namespace lukao::sync {

/// The adaptive model. It starts from an `Arc`, and learns by regression how the entity tends to depart from
/// it, given its last few changes of velocity and heading. That takes in a driver's habits, a vehicle's sway,
/// and a sensor's lag and noise. Each past moment becomes a lesson once later updates show what followed it.
class MotionLearner {
public:
    /// How far back `history` should reach.
    double memory_s() const {
        return RecentMotion::lags * step_s_;
    }

    /// Learns from the newest state of `history`, and forecasts from it. What was learnt outlasts a teleport.
    void update(const Ring<EntityState>& history);
    /// Time, position and velocity, `ahead_s` after the newest state.
    EntityState at(double ahead_s) const;

    /// When the entity is expected to come to rest.
    double stop_s() const {
        return motion_.arc.stop_s();
    }

private:
    /// Each has its own regressions. A spline joins them, and beyond the last the velocity is held.
    static constexpr std::array horizons_s{0.2, 0.5, 1.0, 2.0};

    /// Foretells the departure on one axis at one horizon: x in position, y in velocity.
    class Student {
    public:
        void learn(const RecentMotion::Clues& clues, Vec2 departure, double ahead_s, double step_s);
        Vec2 guess(const RecentMotion::Clues& clues) const;

    private:
        using Regression = LeastSquares<RecentMotion::clue_count, Vec2>;

        Regression regression_;
        Regression::Solution solution_{};
        double lessons_ = 0.0;
        double typical_error_mps2_ = 0.0;
        double largest_m_ = 0.0;
    };

    void learn_from(const Ring<EntityState>& history);
    void learn(const RecentMotion& motion, std::size_t horizon, const EntityState& outcome);
    EntityState departure_at(double ahead_s) const;

    /// The spacing at which the past is sampled: about that of the updates.
    double step_s_ = 0.0;
    RecentMotion motion_;
    /// From the arc, in the way's axes, at each horizon.
    std::array<EntityState, horizons_s.size()> departures_{};
    /// Moments whose last horizon is yet to come, oldest first.
    Ring<RecentMotion> pending_;
    /// By horizon and axis. They take 20 kB, so they are made at the first update.
    std::vector<std::array<Student, 3>> students_;
};

}  // namespace lukao::sync
