#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lukao/math/pose.h"
#include "lukao/vehicle/controls.h"

namespace lukao {

/// A pose for the middle of the rear axle to pass through.
struct Waypoint {
    Pose pose;
    double speed_mps = 0.0;  ///< On the way to it.
    std::string mark;        ///< Names the place, such as "bay/reversing", if anything refers to it.
    std::optional<Indicator> indicator;   ///< To be set here.
    std::optional<std::size_t> entry_of;  ///< The item that begins here.
};

/// A stretch driven in one direction, from rest to rest.
struct Leg {
    int direction = 1;
    std::vector<Waypoint> waypoints;
    bool parking_brake = false;  ///< Applied at the end.
};

/// One leg of a plan as a smooth curve, and a car's progress along it.
class Track {
public:
    explicit Track(const Leg& leg);

    /// Moves the progress up to a car that is near the track and has not moved far.
    void follow(const Pose& car);

    /// From the car to one of the leg's waypoints; negative once it is passed.
    double distance_to_m(std::size_t waypoint) const;
    double remaining_m() const;
    /// The planned speed here, allowing for slower stretches ahead.
    double speed_mps() const;
    Pose pose_ahead(double distance_m) const;
    /// The turn per metre forwards that brings the car onto the track and keeps it there; positive to the
    /// left.
    double curvature_for(const Pose& car, double speed_mps) const;

private:
    struct Point {
        Pose pose;
        double along_m = 0.0;
        double speed_mps = 0.0;
    };

    void extend_to(const Waypoint& waypoint);

    int direction_;
    std::vector<Point> points_;
    std::vector<double> waypoints_m_;
    std::size_t nearest_ = 0;
    double along_m_ = 0.0;
};

}  // namespace lukao
