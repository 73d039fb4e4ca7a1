#include "lukao/bot/handling.h"

#include <algorithm>
#include <cmath>

#include "lukao/vehicle/step.h"

namespace lukao {

double approach_speed_mps(double distance_m, double final_mps, double braking_mps2) {
    return std::sqrt(final_mps * final_mps + 2.0 * braking_mps2 * std::max(distance_m, 0.0));
}

double correcting_curvature(const Pose& wanted, const Pose& car, double speed_mps, int direction) {
    // An error dies away, critically damped, over a few of these lengths.
    const double settling_m = std::max(1.2, 0.8 * speed_mps);
    const Pose error = Frame(wanted).to_local(car);
    return -error.position.y / (settling_m * settling_m) - direction * 2.0 * error.yaw_rad / settling_m;
}

std::int16_t steer_for(const CarSpec& spec, const CarState& car, double curvature) {
    // About as fast as hands can turn a wheel.
    constexpr double most_travel = 1.5 * tick_s;
    const double held = steering_travel(car.controls.steering);
    return quantise_steering(
        std::clamp(curvature * spec.axle_turn_radius_m(), held - most_travel, held + most_travel));
}

}  // namespace lukao
