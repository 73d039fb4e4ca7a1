#pragma once

#include <optional>

#include "lukao/site/road_user.h"

// How another road user stands to a car. The examiner judges by these, and the bot drives by them.

namespace lukao {

/// Another road user, measured along and across the lane that a car is on.
struct Neighbour {
    UserKind kind = UserKind::car;
    bool ahead = false;        ///< Middle against middle.
    double left_m = 0.0;       ///< Of its middle, from the lane's centre line.
    double along_gap_m = 0.0;  ///< Between the outlines; negative while they are side by side.
    double side_gap_m = 0.0;   ///< Likewise; negative while one is in the other's path.
    double speed_mps = 0.0;    ///< Along the lane.
    bool same_way = false;
    bool oncoming = false;

    bool in_path() const {
        return ahead && side_gap_m < 0.0;
    }
};

/// `own` is the middle of the car on `line`, and `own_size_m` its length and width.
Neighbour neighbour_on(const Polyline& line, const Station& own, Vec2 own_size_m, const RoadUser& user);

/// How far a vehicle has to go to the stretch where it crosses or joins one's own way. None if it is not
/// going there, is half-way through, or is held by a red light.
std::optional<double> distance_to_conflict_m(const Network& network, const Conflict& conflict,
                                             const RoadUser& user, double world_s);

/// How far someone on a crossing is from the side of a car that passes over it at `point`. None if they are
/// not on it, or are clear of the car and not coming nearer.
std::optional<double> gap_on_crossing_m(const Crossing& crossing, Vec2 point, double car_width_m,
                                        const RoadUser& user);

}  // namespace lukao
