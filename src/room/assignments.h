#pragma once

#include <optional>

#include "lukao/room/seat.h"

namespace lukao {

/// What it takes to decide where a driver goes next.
struct Desk {
    const Content& content;
    const RoomSettings& settings;
    const Seats& seats;
};

/// Free driving, from the first place that nobody else is in: in the subject given, if the site has it.
Assignment free_drive(const Desk& desk, const Seat& seat, LicenceClass licence_class, Subject subject);

/// What a driver asked for, on the least busy course unless they named one. None if it makes no sense now.
std::optional<Assignment> assignment_for(const wire::Request& request, const Desk& desk, const Seat& seat);

// For both subjects' assignments.

CarState placed_car(const Content& content, LicenceClass licence_class, const Pose& pose, Readiness readiness,
                    double near_m = 0.0);
/// How many others stand on some ground, or are about to be put there.
std::ptrdiff_t cars_on(const Quad& ground, const Desk& desk, const Seat& seat);

}  // namespace lukao
