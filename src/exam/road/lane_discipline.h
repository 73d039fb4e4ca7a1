#pragma once

#include <array>

#include "lukao/exam/road/road_moment.h"

namespace lukao {

/// Takes the readings of a car against its lane: the lines, the speed limit and changes of lane.
class LaneDiscipline {
public:
    /// Also sets the moment's `lane_change`.
    void update(RoadMoment& moment);

private:
    void follow_change(RoadMoment& moment);
    void follow_lines(const RoadMoment& moment);

    std::optional<RoutePosition> before_;
    /// On the left and on the right: how ready the driver was when a wheel reached the line.
    std::array<std::optional<Preparation>, 2> at_line_;
    std::optional<Indicator> last_change_;
    double settled_s_ = 0.0;  ///< Clear of both lines since then.
};

}  // namespace lukao
