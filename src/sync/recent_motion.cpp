#include "lukao/sync/recent_motion.h"

#include <algorithm>
#include <cmath>

#include "lukao/sync/attitude.h"

namespace lukao::sync {
namespace {

constexpr double crawl_mps = 0.2;

Vec3 nose_of(const Quat& attitude) {
    return attitude * Vec3(1.0, 0.0, 0.0);
}

/// What changed between two states, in the axes of the way between them.
struct Change {
    Vec3 acceleration{0.0};
    /// How far the positions disagree with the velocities: a sensor's lag, offset or noise.
    Vec3 slip{0.0};
    /// Of the velocity, and of the body.
    double turn_rate_radps = 0.0;
    double yaw_rate_radps = 0.0;
};

Change change_between(const EntityState& from, const EntityState& to) {
    const double span_s = to.time - from.time;
    const Vec3 mean_velocity = (from.velocity + to.velocity) / 2.0;
    const Way way(mean_velocity, to.attitude);
    const Vec3 acceleration = way.to_local(to.velocity - from.velocity) / span_s;
    const double speed_mps = way.to_local(mean_velocity).x;
    return {
        .acceleration = acceleration,
        .slip =
            way.to_local(to.position - from.position - mean_velocity * span_s) * (2.0 / (span_s * span_s)),
        .turn_rate_radps = acceleration.y * speed_mps / (speed_mps * speed_mps + crawl_mps * crawl_mps),
        .yaw_rate_radps = turn_between(from.attitude, to.attitude).z / span_s,
    };
}

/// Newest first. Where the history runs out, the oldest change is taken to have been going on.
std::array<Change, RecentMotion::lags> recent_changes(const Ring<EntityState>& history, double step_s) {
    std::array<Change, RecentMotion::lags> changes;
    Change change;
    EntityState later = history.back();
    for (Change& each : changes) {
        const SimTime time = std::max(later.time - step_s, history.front().time);
        if (later.time - time > 0.6 * step_s) {
            const EntityState earlier = recall(history, time);
            change = change_between(earlier, later);
            later = earlier;
        }
        each = change;
    }
    return changes;
}

}  // namespace

Way::Way(Vec3 velocity, const Quat& attitude) {
    const Vec2 ground(velocity);
    const Vec2 nose(nose_of(attitude));
    const double shortfall_mps = std::max(crawl_mps - glm::length(ground), 0.0);
    const Vec2 blend = ground + nose * std::copysign(shortfall_mps, glm::dot(ground, nose));
    if (const double length = glm::length(blend); length > 0.0) {
        forwards_ = blend / length;
    }
}

Vec3 Way::to_local(Vec3 world) const {
    return {glm::dot(forwards_, Vec2(world)), cross(forwards_, Vec2(world)), world.z};
}

Vec3 Way::to_world(Vec3 local) const {
    return {forwards_ * local.x + left_of(forwards_) * local.y, local.z};
}

RecentMotion recent_motion(const Ring<EntityState>& history, double step_s) {
    const EntityState& state = history.back();
    const Way way(state.velocity, state.attitude);
    const double speed_mps = way.to_local(state.velocity).x;
    const auto changes = recent_changes(history, step_s);

    const auto push = [&](std::size_t lag) {
        return changes[lag].acceleration.x;
    };
    const auto lift = [&](std::size_t lag) {
        return changes[lag].acceleration.z;
    };
    // What a past turn would mean at the present speed.
    const auto swerve = [&](std::size_t lag) {
        return changes[lag].turn_rate_radps * speed_mps;
    };
    const auto swing = [&](std::size_t lag) {
        return changes[lag].yaw_rate_radps * speed_mps;
    };
    const Vec3& slip = changes[0].slip;
    const Vec3& last_slip = changes[1].slip;
    const Vec3 older_slip = changes[2].slip + changes[3].slip + changes[4].slip;
    const double slowness = 1.0 / (1.0 + speed_mps);
    const Vec3 nose = way.to_local(nose_of(state.attitude));

    const RecentMotion::Clues along{
        push(0),
        push(0) - push(1),
        push(1) - push(2),
        push(2) - push(3),
        push(3) - push(4),
        slip.x,
        last_slip.x,
        older_slip.x,
        (push(0) - push(1)) * slowness,  // Starts and stops follow rules of their own.
        std::abs(swerve(0)),             // Drivers slow for bends,
        speed_mps / 20.0,                // and nothing speeds up for ever.
        lift(0),
    };
    const RecentMotion::Clues across{
        swerve(0),
        swerve(0) - swerve(1),
        swerve(1) - swerve(2),
        swerve(2) - swerve(3),
        slip.y,
        last_slip.y,
        older_slip.y,
        swing(0) - swerve(0),  // The body turns before the velocity does.
        swing(0) - swing(1),
        (changes[0].yaw_rate_radps - changes[1].yaw_rate_radps) / step_s,  // Felt far from the pivot.
        nose.x * nose.y * speed_mps,                                       // Sliding sideways.
        changes[0].turn_rate_radps * push(0),  // A steady wheel keeps the radius, not the rate.
    };
    const RecentMotion::Clues up{
        lift(0),
        lift(1),
        lift(2),
        lift(3),
        slip.z,
        last_slip.z,
        older_slip.z,
        state.velocity.z,
        state.velocity.z * push(0) * slowness,  // Speeding up on a slope.
        push(0),                                // Pitching on the springs.
        push(0) - push(1),
        push(1) - push(2),
    };
    return {state, way, {speed_mps, push(0), changes[0].turn_rate_radps}, {along, across, up}};
}

EntityState recall(const Ring<EntityState>& history, SimTime time) {
    const std::size_t count =
        history.count_before([&](const EntityState& state) { return state.time > time; });
    if (count == 0 || count == history.size()) {
        return coast(count == 0 ? history.front() : history.back(), time);
    }
    const EntityState& from = history[count - 1];
    const EntityState& to = history[count];
    EntityState state = interpolate(from, to, time);
    // The spline's own velocity would magnify any noise in the positions.
    state.velocity = glm::mix(from.velocity, to.velocity, (time - from.time) / (to.time - from.time));
    return state;
}

}  // namespace lukao::sync
