#pragma once

#include <vector>

#include "lukao/site/road_user.h"
#include "lukao/traffic/atlas.h"

namespace lukao::traffic {

/// A street's lane that is shorter than this is no place to wait: the junctions at its ends count as one.
inline constexpr double waiting_room_m = 12.0;

/// The largest vehicle that a lane takes.
enum class Gauge : std::uint8_t { nothing, small, bus };

/// For each lane, what can be driven along it without touching anyone on a street's lane nearby. "Small" is a
/// car, or an e-bike on a cycle lane. Streets that cross at an angle are taken to be on different levels.
std::vector<Gauge> gauge_lanes(const Network& network, const Atlas& atlas);

inline UserKind small_kind(const Lane& lane) {
    return lane.cycles_only ? UserKind::e_bike : UserKind::car;
}

}  // namespace lukao::traffic
