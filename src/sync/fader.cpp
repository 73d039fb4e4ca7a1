#include "lukao/sync/fader.h"

#include <algorithm>
#include <cmath>

#include "lukao/sync/attitude.h"

namespace lukao::sync {
namespace {

/// The time constant of a small gap, which closes like a critically damped spring.
constexpr double fade_settling_s = 0.08;
constexpr double fade_step_s = 1.0 / 240.0;
constexpr double longest_fade_s = 5.0;
constexpr double turn_pull_radps2 = 10.0;

}  // namespace

void Fader::Gap::close(double step_s, double max_acceleration) {
    const double distance = glm::length(size);
    if (distance + glm::length(rate) < 1e-7) {
        *this = {};
        return;
    }
    // Approach no faster than can be shed, with a margin, before the gap is closed.
    const double speed = std::min(distance / (2.0 * fade_settling_s), std::sqrt(max_acceleration * distance));
    const Vec3 wanted_rate = distance > 0.0 ? size * (-speed / distance) : Vec3(0.0);
    Vec3 acceleration = (wanted_rate - rate) * (2.0 / fade_settling_s);
    acceleration *= max_acceleration / std::max(glm::length(acceleration), max_acceleration);
    size += (rate + acceleration * (step_s / 2.0)) * step_s;
    rate += acceleration * step_s;
}

void Fader::correct(const EntityState& before, const EntityState& after) {
    const EntityState shown = drawn(before);
    shift_ = {shown.position - after.position, shown.velocity - after.velocity};
    turn_.size = turn_between(after.attitude, shown.attitude);
    const double distance_m = glm::length(shift_.size);
    if (!(distance_m <= settings_.teleport_m)) {
        reset();
        return;
    }
    // Enough to stop the gap from growing within a third of a second, and to close it in about one.
    const double needed_mps2 = std::max(3.0 * glm::length(shift_.rate), 4.0 * distance_m);
    pull_mps2_ = std::clamp(needed_mps2, settings_.acceleration_mps2, 3.0 * settings_.acceleration_mps2);
}

void Fader::advance(double elapsed_s, double entity_mps2) {
    if (elapsed_s > longest_fade_s) {
        reset();
        return;
    }
    const double spare_mps2 = 4.0 * settings_.acceleration_mps2 - entity_mps2;
    const double pull_mps2 = std::min(pull_mps2_, std::max(spare_mps2, settings_.acceleration_mps2));
    const auto steps = static_cast<int>(std::ceil(elapsed_s / fade_step_s));
    for (int step = 0; step < steps; ++step) {
        shift_.close(elapsed_s / steps, pull_mps2);
        turn_.close(elapsed_s / steps, turn_pull_radps2);
    }
}

EntityState Fader::drawn(EntityState state) const {
    state.position += shift_.size;
    state.velocity += shift_.rate;
    state.attitude = turned(state.attitude, turn_.size);
    return state;
}

void Fader::reset() {
    shift_ = {};
    turn_ = {};
}

}  // namespace lukao::sync
