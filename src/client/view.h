#pragma once

#include <cstdint>
#include <string>

#include "lukao/protocol/car_entity.h"
#include "lukao/protocol/session.h"

// What a client gives its caller to show.

namespace lukao {

/// Where to draw a car. Never use it to decide anything: it is smoothed.
struct DrawnPose {
    Vec3 position{0.0};                 ///< Of the ground under the middle of the rear axle.
    Quat attitude{1.0, 0.0, 0.0, 0.0};  ///< Turns the car's axes (x ahead, y left, z up) into the world's.
    Pose pose;                          ///< The same, on the plan.
};

struct DrawnCar {
    DriverId id = 0;
    std::string name;
    DrawnPose drawn;
    double speed_mps = 0.0;  ///< Negative when moving backwards.
    Appearance looks;
};

/// One of the town's traffic.
struct DrawnUser {
    RoadUser user;    ///< Its kind, size, speed and indicators.
    DrawnPose drawn;  ///< Of the ground under the middle of its outline, not under an axle.
    bool brake_lights = false;
    std::uint8_t variant = 0;  ///< From 0 to 7, for life: which colour or clothes to draw.
};

/// How much work a client puts into drawing the other learners.
enum class Attention : std::uint8_t {
    full,
    /// At constant velocity, which is enough for a bot.
    little,
    /// They are acknowledged but never decoded. Only for loading a room where cars pass through each other.
    none,
};

struct LinkFigures {
    double round_trip_s = 0.0;
    double clock_error_s = 0.0;  ///< The estimated uncertainty of the room's time.
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    std::uint32_t corrections = 0;  ///< Times that the room's state of this car was not the predicted one.
    double unacknowledged_s = 0.0;  ///< Of inputs that the room has yet to confirm.
    /// Since the room was last heard. Over 5 s while driving, the connection is worth replacing.
    double silent_s = 0.0;
};

/// How cars are drawn between states: the paper's three schemes, and the default.
enum class Smoothing : std::uint8_t { v1, v2, paper, standard };
template <>
inline constexpr auto enum_names<Smoothing> = names("v1", "v2", "paper", "default");

/// A worse network and other ways of coping with it, to be felt from the driver's seat.
struct Experiment {
    double added_round_trip_s = 0.0;  ///< From 0 to 3.
    Smoothing smoothing = Smoothing::standard;
    int state_hz = 0;  ///< At most the room's; 0 for the room's own.

    bool operator==(const Experiment&) const = default;
};

}  // namespace lukao
