#include "lukao/protocol/car_entity.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

constexpr int steering_steps = 100;
/// A foot that only rests on the pedal does not light the lamps.
constexpr int brake_light_pedal = 8;

/// Where each part of an appearance starts in the second word. Steering has the first to itself, since it
/// changes far more often.
enum AppearanceBit : std::uint8_t {
    brake_lights_bit = 0,
    indicator_bits = 1,
    reversing_lights_bit = 3,
    ghost_bit = 4,
    horn_bit = 5,
    hazards_bit = 6,
    lamps_bits = 7,
    class_bits = 9,
};

std::uint32_t shifted(auto value, AppearanceBit place) {
    return static_cast<std::uint32_t>(value) << place;
}

template <class Enum>
Enum choice_at(std::uint32_t word, AppearanceBit place) {
    return static_cast<Enum>(std::min<std::size_t>(word >> place & 3U, enum_names<Enum>.size() - 1));
}

Vec3 heading_of(const sync::EntityState& entity) {
    return entity.attitude * Vec3(1.0, 0.0, 0.0);
}

}  // namespace

sync::SimTime time_of(Tick tick) {
    return {static_cast<double>(tick) / ticks_per_second};
}

Tick tick_at(sync::SimTime time) {
    // The limit is thousands of years. It keeps a foreign time from overflowing.
    return static_cast<Tick>(std::floor(std::clamp(time.s, 0.0, 1e11) * ticks_per_second));
}

sync::EntityState motion_of(const CarState& car, Tick tick) {
    return {time_of(tick), position_of(car), velocity_of(car), attitude_of(car)};
}

sync::EntityState entity_of(const CarState& car, Tick tick, LicenceClass licence_class, bool ghost) {
    const Appearance looks = appearance_of(car, licence_class);
    sync::EntityState entity = motion_of(car, tick);
    entity.words[0] =
        static_cast<std::uint32_t>(car.controls.steering * steering_steps / full_lock + steering_steps);
    entity.words[1] = shifted(looks.brake_lights, brake_lights_bit) |
                      shifted(looks.indicator, indicator_bits) |
                      shifted(looks.reversing_lights, reversing_lights_bit) | shifted(ghost, ghost_bit) |
                      shifted(looks.horn, horn_bit) | shifted(looks.hazards, hazards_bit) |
                      shifted(looks.lamps, lamps_bits) | shifted(licence_class, class_bits);
    return entity;
}

Appearance appearance_of(const CarState& car, LicenceClass licence_class) {
    const Controls& controls = car.controls;
    return {
        .licence_class = licence_class,
        .steering = steering_travel(controls.steering),
        .indicator = controls.indicator,
        .lamps = controls.lamps,
        .hazards = controls.hazards,
        .brake_lights = controls.brake >= brake_light_pedal,
        .reversing_lights = car.gear == Gear::reverse,
        .horn = controls.horn,
    };
}

Appearance appearance_of(const sync::EntityState& entity) {
    const std::uint32_t word = entity.words[1];
    const auto is_set = [&](AppearanceBit place) {
        return (word >> place & 1U) != 0;
    };
    return {
        .licence_class = choice_at<LicenceClass>(word, class_bits),
        .steering = std::min((static_cast<double>(entity.words[0]) - steering_steps) / steering_steps, 1.0),
        .indicator = choice_at<Indicator>(word, indicator_bits),
        .lamps = choice_at<Lamps>(word, lamps_bits),
        .hazards = is_set(hazards_bit),
        .brake_lights = is_set(brake_lights_bit),
        .reversing_lights = is_set(reversing_lights_bit),
        .horn = is_set(horn_bit),
        .ghost = is_set(ghost_bit),
    };
}

Pose pose_of(const sync::EntityState& entity) {
    return {Vec2(entity.position), yaw_of(Vec2(heading_of(entity)))};
}

double speed_of(const sync::EntityState& entity) {
    return glm::dot(entity.velocity, heading_of(entity));
}

Quad outline_at(const sync::EntityState& entity, const CarShape& shape, Tick tick) {
    return body_outline(shape, pose_of(sync::coast(entity, time_of(tick))));
}

}  // namespace lukao
