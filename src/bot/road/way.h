#pragma once

#include <span>
#include <vector>

#include "lukao/exam/road/right_of_way.h"
#include "lukao/vehicle/car_shape.h"

namespace lukao {

/// A move sideways, from wherever the car is.
struct Shift {
    double left_m = 0.0;  ///< Where it ends, from the lane's centre line.
    double over_m = 0.0;
};

/// The line that the middle of the rear axle is to follow, from the car to a little past the next junction.
class Way {
public:
    /// `lanes` follow one another. The car is on or beside the first.
    Way(const Network& network, std::span<const LaneId> lanes, const Pose& car, const Shift& shift);

    void follow(const Pose& car);

    /// How far the car has come since the shift ended; negative until then.
    double past_shift_m() const;
    /// The turn per metre that keeps the car on the line; positive to the left.
    double curvature_for(const Pose& car, double speed_mps) const;
    /// The speed that the bends here and ahead allow.
    double bend_speed_mps() const;
    /// Another road user, as they stand to the line rather than to the lane.
    Neighbour neighbour(const CarShape& shape, const RoadUser& user) const;

private:
    double curvature_at(double along_m, double window_m) const;

    Polyline line_;
    double shift_end_m_ = 0.0;
    double along_m_ = 0.0;
};

}  // namespace lukao
