#pragma once

#include <optional>

#include "lukao/site/road_user.h"
#include "lukao/traffic/path.h"

namespace lukao::traffic {

/// Slower than this, someone is as good as standing.
inline constexpr double standing_mps = 0.5;
/// Indicators are on for this long before a vehicle steers.
inline constexpr double notice_s = 3.0;

/// Why a vehicle may not pass the next stop line.
enum class Hold : std::uint8_t { none, line, queue, exit, learner, walker, others };

/// A car, bus or e-bike. Places are readings of its odometer.
struct Vehicle {
    std::uint32_t id = 0;
    UserKind kind = UserKind::car;
    std::uint8_t variant = 0;
    Vec2 size_m{0.0};
    double pace = 1.0;  ///< The share of the permitted speed at which it likes to drive.

    double nose_m = 0.0;
    double speed_mps = 0.0;
    double accel_mps2 = 0.0;
    double room_m = 0.0;  ///< The furthest that it may go in this step.
    double standing_s = 0.0;
    Rect outline;
    bool gone = false;  ///< To be removed when the step ends.

    double cleared_m = 0.0;  ///< It has claimed every connection that begins before here.
    double stopped_m = 0.0;  ///< It has obeyed every stop sign before here.
    Hold hold = Hold::none;
    double giving_way_s = 0.0;  ///< How long it has stood at this line for others.
    double ready_s = 0.0;  ///< The time at which it will have signalled a change of mind for long enough.
    bool behind_learner = false;

    Turn intent = Turn::straight;  ///< The way it is about to steer, or steering, within a street.
    double intent_s = 0.0;
    std::size_t liked_lane = 0;  ///< From the right.
    /// The lane that it is leaving, or has borrowed to get round a learner, and its place there.
    struct Beside {
        LaneId lane = 0;
        double start_m = 0.0;
        std::optional<Interval> borrowed_m;
    };
    std::optional<Beside> beside;

    std::optional<double> halt_m;   ///< Where its nose is to stop: at a bus stop, or on a staging's mark.
    double dwell_s = 0.0;           ///< How much longer it stays once there.
    std::optional<double> cue_mps;  ///< The speed that a staging has set. It keeps to its lane meanwhile.

    Path path;

    double tail_m() const {
        return nose_m - size_m.x;
    }

    const Leg& leg() const {
        return path.leg_at(nose_m);
    }

    /// Of its nose, on `leg()`.
    double along_m() const {
        return nose_m - leg().start_m;
    }
};

inline double braking_m(double speed_mps, double deceleration_mps2) {
    return speed_mps * speed_mps / (2.0 * deceleration_mps2);
}

/// What it takes to stop within a distance.
inline double braking_mps2(double speed_mps, double distance_m) {
    return speed_mps * speed_mps / (2.0 * std::max(distance_m, 0.01));
}

}  // namespace lukao::traffic
