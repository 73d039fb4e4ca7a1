#pragma once

#include "lukao/protocol/car_entity.h"
#include "lukao/traffic/traffic.h"

// Road users as the sync library carries them. They travel on the plan, with a rough height among their
// looks: both ends know the ground.

namespace lukao {

/// Small ids are the cheapest to send.
inline sync::EntityId entity_id_of(std::uint32_t traffic_id) {
    return traffic_id - first_traffic_id;
}

inline std::uint32_t traffic_id_of(sync::EntityId entity) {
    return entity + first_traffic_id;
}

/// A user's kind, variant, indicators, brake lights and height.
std::uint32_t looks_of(const TrafficUser& user);
/// Someone at rest at the origin. Any word gives a valid user.
TrafficUser user_with_looks(std::uint32_t id, std::uint32_t looks);

sync::EntityState entity_of(const TrafficUser& user, Tick tick);

/// A road user at one moment, and where they were heading.
struct Mover {
    TrafficUser user;
    Vec2 velocity_mps{0.0};
    sync::SimTime time;

    /// Carried on at constant velocity. Room and client both call this on the same rounded state.
    TrafficUser at(Tick tick) const;
};

/// From a state that `entity_of` a TrafficUser made.
Mover traffic_mover(std::uint32_t id, const sync::EntityState& entity);
/// From a state that `entity_of` a car made. Its variant is its licence class.
Mover learner_mover(std::uint32_t id, const sync::EntityState& entity, const CarShape& shape);

}  // namespace lukao
