#pragma once

#include <cstdint>

#include "lukao/data/names.h"

namespace lukao {

inline constexpr int most_drivers = 64;
inline constexpr int most_state_hz = 20;
inline constexpr int largest_seed = 999'999'999;

enum class Weather : std::uint8_t { clear, rain, fog };
template <>
inline constexpr auto enum_names<Weather> = names("clear", "rain", "fog");

/// The tyres' grip, as a share of that on a dry road.
constexpr double grip_in(Weather weather) {
    return weather == Weather::rain ? 0.65 : 1.0;
}

struct Conditions {
    bool night = false;
    Weather weather = Weather::clear;

    bool operator==(const Conditions&) const = default;
};

/// A coach may change the density, night and weather. The rest are fixed for a room's life.
struct RoomSettings {
    /// Otherwise learners pass through each other, and nobody queues. Traffic is always solid.
    bool collide = false;
    int state_hz = 10;            ///< From 1 to most_state_hz.
    int capacity = most_drivers;  ///< From 1 to most_drivers.
    double density = 0.5;         ///< Of traffic, from 0 to 1.
    std::uint64_t seed = 1;       ///< Of the traffic, the routes drawn and the lights questions.
    bool night = false;
    Weather weather = Weather::clear;
    bool judge_looks = true;  ///< Whether the road test charges for missed mirror and shoulder checks.

    Conditions conditions() const {
        return {night, weather};
    }

    void set(const Conditions& conditions) {
        night = conditions.night;
        weather = conditions.weather;
    }

    bool operator==(const RoomSettings&) const = default;
};

}  // namespace lukao
