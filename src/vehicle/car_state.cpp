#include "lukao/vehicle/car_state.h"

#include "lukao/math/hash.h"

namespace lukao {
namespace {

Quat turn_about(Vec3 axis, double angle_rad) {
    return {portable::cos(angle_rad / 2.0), axis * portable::sin(angle_rad / 2.0)};
}

}  // namespace

std::uint64_t hash_of(const CarState& state) {
    Hash hash;
    CarState::each_field(state, [&](auto field) { hash.add(field); });
    return hash.value();
}

Vec3 position_of(const CarState& state) {
    return {state.pose.position, state.height_m};
}

Vec3 velocity_of(const CarState& state) {
    const Vec2 slope = direction(state.pitch_rad);
    return Vec3{direction(state.pose.yaw_rad) * slope.x, slope.y} * state.speed_mps;
}

Quat attitude_of(const CarState& state) {
    return turn_about({0.0, 0.0, 1.0}, state.pose.yaw_rad) * turn_about({0.0, -1.0, 0.0}, state.pitch_rad) *
           turn_about({1.0, 0.0, 0.0}, state.roll_rad);
}

}  // namespace lukao
