#pragma once

#include <array>
#include <cstdint>

#include "lukao/math/vec.h"
#include "lukao/sync/time.h"

namespace lukao::sync {

/// Chosen by the application. Small, dense ids are the cheapest to send.
using EntityId = std::uint32_t;

/// Anything that moves, at one moment of its own timeline. Metres and seconds, with z up.
struct EntityState {
    SimTime time;
    Vec3 position{0.0};
    Vec3 velocity{0.0};
    /// Turns the entity's axes (x ahead, y left, z up) into the world's. Of unit length.
    Quat attitude{1.0, 0.0, 0.0, 0.0};
    /// The application's own data. It arrives exactly, and is sent only when it changes.
    std::array<std::uint32_t, 2> words{};

    bool operator==(const EntityState&) const = default;
};

/// The state carried on, or back, to `time` at constant velocity.
inline EntityState coast(EntityState state, SimTime time) {
    state.position += state.velocity * (time - state.time);
    state.time = time;
    return state;
}

/// Slower than a parked car's sensors usually claim to be.
inline bool is_at_rest(const EntityState& state) {
    return glm::length(state.velocity) < 0.01;
}

/// Whether the two states' velocities cannot account for the way between them: the entity was put there, or
/// its timeline was paused.
bool is_teleport(const EntityState& from, const EntityState& to);

/// The state at `time` on the way between two: a cubic Hermite spline for position, its derivative for
/// velocity, slerp for attitude. The words are those of `from` until `to` is reached.
EntityState interpolate(const EntityState& from, const EntityState& to, SimTime time);

}  // namespace lukao::sync
