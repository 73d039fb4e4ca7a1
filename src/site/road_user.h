#pragma once

#include <cstdint>

#include "lukao/data/names.h"
#include "lukao/site/network.h"

namespace lukao {

enum class UserKind : std::uint8_t { learner, car, bus, e_bike, pedestrian };
template <>
inline constexpr auto enum_names<UserKind> = names("learner", "car", "bus", "e-bike", "pedestrian");

/// Anyone on the roads, as another can see them.
struct RoadUser {
    std::uint32_t id = 0;
    UserKind kind = UserKind::car;
    Pose pose;  ///< Of the middle of the outline, not of an axle.
    double speed_mps = 0.0;
    Vec2 size_m{0.0};              ///< Length and width.
    Turn signal = Turn::straight;  ///< What its indicators say: straight, left or right.
    double height_m = 0.0;         ///< To within a metre: enough to tell which of two roads it is on.

    Vec3 location() const {
        return {pose.position, height_m};
    }

    Quad outline() const {
        return place(Frame(pose), {-size_m / 2.0, size_m / 2.0});
    }
};

/// Length and width. Only learners' cars vary.
inline Vec2 size_of(UserKind kind) {
    switch (kind) {
        case UserKind::bus:
            return {9.0, 2.4};
        case UserKind::e_bike:
            return {1.8, 0.7};
        case UserKind::pedestrian:
            return {0.5, 0.5};
        default:
            return {4.5, 1.8};
    }
}

/// Someone whom an item needs, asked for by the examiner some way before the learner gets there.
struct Staging {
    enum class Role : std::uint8_t {
        /// Waits at `from_m` until the learner is near, then drives at about 15 km/h, keeping to its lane.
        slow_car,
        /// Drives along `lane`, which runs against the learner, so as to meet them near `from_m`.
        oncoming_car,
        /// Walks over the crossing that `lane` passes between `from_m` and `to_m`. They set out while the
        /// learner
        /// can still stop gently, and are in the learner's lane about when the car would get there.
        pedestrian,
        /// Stands at the stop at `from_m`, with its indicator on when it leaves.
        bus,
    };

    Role role = Role::slow_car;
    LaneId lane = 0;
    double from_m = 0.0;
    double to_m = 0.0;  ///< Where its part ends, and it becomes ordinary traffic.
};

}  // namespace lukao
