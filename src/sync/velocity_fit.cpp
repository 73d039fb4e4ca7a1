#include "lukao/sync/velocity_fit.h"

#include <algorithm>

#include "lukao/sync/least_squares.h"

namespace lukao::sync {

VelocityFit::VelocityFit(const Ring<EntityState>& states, std::size_t count, std::size_t degree) {
    // Updates bunched in time count as one, or their noise would decide the higher powers.
    constexpr double bunched_s = 0.004;
    const std::size_t first = states.size() - count;
    std::size_t gaps = 0;
    SimTime counted = states[first].time;
    for (std::size_t index = first; index < states.size(); ++index) {
        if (states[index].time - counted > bunched_s) {
            counted = states[index].time;
            ++gaps;
        }
    }
    degree = std::min({degree, gaps, coefficients_.size() - 1});

    LeastSquares<4, Vec3> fit;
    for (std::size_t index = first; index < states.size(); ++index) {
        std::array<double, 4> powers{1.0};
        for (std::size_t power = 1; power <= degree; ++power) {
            powers[power] = powers[power - 1] * (states[index].time - states.back().time);
        }
        fit.add(powers, states[index].velocity);
    }
    coefficients_ = fit.solve();
    find_stop(states.back().velocity);
}

Vec3 VelocityFit::velocity(double ahead_s) const {
    return stops_ && ahead_s >= end_s_ ? Vec3(0.0) : curve(std::min(ahead_s, end_s_));
}

Vec3 VelocityFit::travel(double ahead_s) const {
    return integral(std::min(ahead_s, end_s_)) + velocity(end_s_) * std::max(ahead_s - end_s_, 0.0);
}

Vec3 VelocityFit::curve(double ahead_s) const {
    const auto& c = coefficients_;
    return c[0] + (c[1] + (c[2] + c[3] * ahead_s) * ahead_s) * ahead_s;
}

Vec3 VelocityFit::integral(double ahead_s) const {
    const auto& c = coefficients_;
    return (c[0] + (c[1] / 2.0 + (c[2] / 3.0 + c[3] / 4.0 * ahead_s) * ahead_s) * ahead_s) * ahead_s;
}

void VelocityFit::find_stop(Vec3 last_velocity) {
    // Only progress over the ground counts: a thrown ball does not stop at the top.
    const Vec3 forwards{last_velocity.x, last_velocity.y, 0.0};
    const auto progress = [&](double ahead_s) {
        return glm::dot(curve(ahead_s), forwards);
    };
    constexpr double step_s = 0.05;
    for (int step = 0; step * step_s < end_s_; ++step) {
        const double ahead_s = step * step_s;
        const double now = progress(ahead_s);
        if (now < 0.0) {
            const double before = step > 0 ? progress(ahead_s - step_s) : 0.0;
            const double crossing_s = step > 0 ? ahead_s + step_s * now / (before - now) : 0.0;
            // With speed left in another direction, it is a turn.
            stops_ = glm::length(curve(crossing_s)) < std::max(glm::length(forwards) / 4.0, 0.5);
            end_s_ = stops_ ? crossing_s : end_s_;
            return;
        }
    }
}

}  // namespace lukao::sync
