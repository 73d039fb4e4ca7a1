#include "lukao/protocol/traffic_entity.h"

#include <algorithm>
#include <cmath>

#include "lukao/sync/attitude.h"

namespace lukao {
namespace {

/// Where each part of a user's looks starts. Those that change come first, where a change costs least.
enum LooksBit : std::uint8_t {
    braking_bit = 0,
    signal_bits = 1,
    kind_bits = 3,
    variant_bits = 6,
    height_bits = 9
};

constexpr double height_step_m = 2.0;
constexpr std::uint32_t height_steps = 1U << 13U;

/// Those below 0 wrap round to the top.
std::uint32_t height_code(double height_m) {
    return static_cast<std::uint32_t>(std::lround(height_m / height_step_m)) % height_steps;
}

double coded_height_m(std::uint32_t code) {
    return height_step_m *
           (static_cast<double>((code + height_steps / 2) % height_steps) - height_steps / 2.0);
}

Turn signal_of(Indicator indicator) {
    if (indicator == Indicator::off) {
        return Turn::straight;
    }
    return indicator == Indicator::left ? Turn::left : Turn::right;
}

}  // namespace

std::uint32_t looks_of(const TrafficUser& user) {
    return static_cast<std::uint32_t>(user.braking) << braking_bit |
           static_cast<std::uint32_t>(user.signal) << signal_bits |
           static_cast<std::uint32_t>(user.kind) << kind_bits |
           static_cast<std::uint32_t>(user.variant) << variant_bits |
           height_code(user.height_m) << height_bits;
}

TrafficUser user_with_looks(std::uint32_t id, std::uint32_t looks) {
    TrafficUser user;
    user.id = id;
    user.kind = std::min(static_cast<UserKind>(looks >> kind_bits & 7U), UserKind::pedestrian);
    user.size_m = size_of(user.kind);
    user.signal = std::min(static_cast<Turn>(looks >> signal_bits & 3U), Turn::right);
    user.braking = (looks >> braking_bit & 1U) != 0;
    user.variant = static_cast<std::uint8_t>(looks >> variant_bits & 7U);
    user.height_m = coded_height_m(looks >> height_bits);
    return user;
}

sync::EntityState entity_of(const TrafficUser& user, Tick tick) {
    return {
        .time = time_of(tick),
        .position = Vec3(user.pose.position, 0.0),
        .velocity = Vec3(direction(user.pose.yaw_rad) * user.speed_mps, 0.0),
        .attitude = sync::attitude_of({.yaw_rad = user.pose.yaw_rad}),
        .words = {looks_of(user), 0},
    };
}

TrafficUser Mover::at(Tick tick) const {
    TrafficUser moved = user;
    moved.pose.position += velocity_mps * (time_of(tick) - time);
    return moved;
}

Mover traffic_mover(std::uint32_t id, const sync::EntityState& entity) {
    Mover mover{user_with_looks(id, entity.words[0]), Vec2(entity.velocity), entity.time};
    mover.user.pose = pose_of(entity);
    mover.user.speed_mps = speed_of(entity);
    return mover;
}

Mover learner_mover(std::uint32_t id, const sync::EntityState& entity, const CarShape& shape) {
    const Appearance looks = appearance_of(entity);
    Pose middle = pose_of(entity);
    middle.position += direction(middle.yaw_rad) * (shape.length_m / 2.0 - shape.rear_overhang_m);
    const RoadUser user{
        .id = id,
        .kind = UserKind::learner,
        .pose = middle,
        .speed_mps = speed_of(entity),
        .size_m = {shape.length_m, shape.width_m},
        .signal = signal_of(looks.indicator),
        .height_m = entity.position.z,
    };
    return {{user, looks.brake_lights, static_cast<std::uint8_t>(looks.licence_class)},
            Vec2(entity.velocity),
            entity.time};
}

}  // namespace lukao
