#include "lukao/lab/made_drives.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "lukao/math/pose.h"
#include "lukao/sync/attitude.h"

namespace lukao::lab {
namespace {

/// For a while, the driver heads for this speed at up to this rate, and steers for this curvature.
struct Stretch {
    double duration_s = 0.0;
    double speed_mps = 0.0;
    double acceleration_mps2 = 0.0;
    double curvature_per_m = 0.0;
};

constexpr std::array<Stretch, 23> road_script{{
    {3.0, 0.0, 1.0, 0.0},    {8.0, 14.0, 2.5, 0.0},   {5.0, 14.0, 1.0, 0.015}, {4.0, 14.0, 1.0, -0.015},
    {6.0, 19.5, 1.5, 0.0},   {5.0, 19.5, 1.0, 0.006}, {4.0, 6.0, 4.0, 0.0},    {3.0, 6.0, 1.0, -0.09},
    {6.0, 12.0, 2.0, 0.0},   {2.0, 12.0, 1.0, 0.0},   {4.0, 0.0, 8.0, 0.0},    {4.0, -1.5, 1.0, 0.0},
    {5.0, -1.5, 1.0, 0.25},  {3.0, -0.5, 1.0, 0.0},   {3.0, 0.0, 1.0, 0.0},    {10.0, 0.3, 0.5, -0.25},
    {2.0, 0.0, 1.0, -0.25},  {6.0, 0.1, 0.5, 0.0},    {5.0, 7.0, 2.0, 0.0},    {16.0, 7.0, 1.0, 0.07},
    {6.0, 11.0, 2.0, -0.02}, {5.0, 0.0, 3.0, 0.0},    {5.0, 0.0, 1.0, 0.0},
}};

}  // namespace

Drive surging_drive() {
    constexpr double acceleration_mps2 = 5.6;
    constexpr double step_s = 0.02;
    constexpr int steps_each_way = 250;
    Drive drive{.name = "surging", .states = {{.velocity = {3.0, 0.0, 0.0}}}};
    for (int step = 0; step < 12 * steps_each_way; ++step) {
        sync::EntityState state = drive.states.back();
        const double gain_mps = (step / steps_each_way % 2 == 0 ? 1.0 : -1.0) * acceleration_mps2 * step_s;
        state.time = {(step + 1) * step_s};
        state.position.x += (state.velocity.x + gain_mps / 2.0) * step_s;
        state.velocity.x += gain_mps;
        drive.states.push_back(state);
    }
    return drive;
}

Drive road_drive() {
    constexpr double step_s = 1.0 / 60.0;
    constexpr double pedal_response_s = 0.1;
    constexpr double wheel_response_s = 0.4;
    Drive drive{.name = "road", .states = {{}}};
    double speed_mps = 0.0;
    double acceleration_mps2 = 0.0;
    double curvature_per_m = 0.0;
    double yaw_rad = 0.0;
    for (const Stretch& stretch : road_script) {
        for (long step = 0; step < std::lround(stretch.duration_s / step_s); ++step) {
            const double wanted_mps2 = std::clamp((stretch.speed_mps - speed_mps) / (2.0 * pedal_response_s),
                                                  -stretch.acceleration_mps2, stretch.acceleration_mps2);
            acceleration_mps2 += (wanted_mps2 - acceleration_mps2) * step_s / pedal_response_s;
            curvature_per_m += (stretch.curvature_per_m - curvature_per_m) * step_s / wheel_response_s;
            const double next_mps = speed_mps + acceleration_mps2 * step_s;
            // Brakes stop a car; they do not reverse it.
            speed_mps = stretch.speed_mps == 0.0 && next_mps * speed_mps <= 0.0 ? 0.0 : next_mps;
            yaw_rad += curvature_per_m * speed_mps * step_s;

            const sync::EntityState& last = drive.states.back();
            const Vec3 velocity(direction(yaw_rad) * speed_mps, 0.0);
            drive.states.push_back({.time = {static_cast<double>(drive.states.size()) * step_s},
                                    .position = last.position + (last.velocity + velocity) * (step_s / 2.0),
                                    .velocity = velocity,
                                    .attitude = sync::attitude_of({yaw_rad})});
        }
    }
    return drive;
}

}  // namespace lukao::lab
