#pragma once

#include <optional>

#include "lukao/room/assignments.h"

namespace lukao {

/// Free driving from the start of a route. The site must have one.
Assignment free_drive_in_town(const Desk& desk, const Seat& seat, LicenceClass licence_class);

/// A mock test or one item, on the route named or else on one drawn from the room's seed. None if the site
/// has no such thing.
std::optional<Assignment> road_attempt_for(const wire::Request& request, int attempt, const Desk& desk,
                                           const Seat& seat);

}  // namespace lukao
