#pragma once

#include <optional>
#include <vector>

#include "lukao/room/seat.h"

// How learners' cars stand to each other.

namespace lukao {

struct BothViews {
    sync::EntityState actual;  ///< Its last true state at the move's tick.
    sync::EntityState seen;    ///< The last that the driver had been sent.
};

/// Another car during a move, if it was within `range_m` of `position`, and solid in both views.
std::optional<BothViews> both_views(const Seat& seat, const Seat& other, const Move& move, Vec2 position,
                                    double range_m);

/// Adds the cars that could stop this one during a move.
void add_cars_in_the_way(const Scenery& scenery, const Seat& seat, const Move& move,
                         std::vector<OtherCar>& cars);

/// Whether a ghost could become solid without its driver, or another, being unable to avoid a collision.
bool is_clear_of_others(const Content& content, const Seats& seats, const Seat& seat, sync::SimTime now);

bool is_still(const Seat& seat);
double distance_between(const Seat& one, const Seat& other);

}  // namespace lukao
