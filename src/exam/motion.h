#pragma once

#include "lukao/exam/observation.h"
#include "lukao/exam/readings.h"
#include "lukao/exam/rule_book.h"

namespace lukao {

/// Follows how a car moves: its stops, its changes of direction and its rolling back.
class Motion {
public:
    explicit Motion(const Thresholds& thresholds) : thresholds_(thresholds) {}

    /// `uphill` says that the car is meant to go forwards whatever its gear.
    void update(const Observation& now, bool uphill, Readings& readings);

    /// 1 on a forward leg, -1 on a reverse leg. Stopping does not change it.
    int leg() const {
        return leg_;
    }

    /// Where the present leg began.
    const Pose& leg_start() const {
        return leg_start_;
    }

    /// How long the car has been at rest; none while it moves.
    std::optional<double> standing_s() const {
        return standing_s_;
    }

    /// Since the last observation.
    double elapsed_s() const {
        return elapsed_s_;
    }

    /// Since the last observation; negative backwards.
    double moved_m() const {
        return moved_m_;
    }

    /// Forwards less backwards.
    double travel_m() const {
        return travel_m_;
    }

    /// Forwards and backwards.
    double distance_m() const {
        return distance_m_;
    }

private:
    void follow_leg(const Pose& pose);
    void follow_roll_back(const Observation& now, bool uphill, Readings& readings);
    void follow_parking_brake(const Observation& now, Readings& readings);

    Thresholds thresholds_;
    bool started_ = false;
    double time_s_ = 0.0;
    double speed_mps_ = 0.0;
    Pose pose_;
    double elapsed_s_ = 0.0;
    double moved_m_ = 0.0;
    double travel_m_ = 0.0;
    double distance_m_ = 0.0;
    std::optional<double> standing_s_;

    int leg_ = 1;
    Pose leg_start_;
    Pose furthest_;
    double furthest_travel_m_ = 0.0;

    int intended_way_ = 1;
    std::optional<double> rolled_from_m_;  ///< Travel; none until the car has stopped since the gear changed.
    std::optional<double> dragged_from_m_;  ///< Distance at which it stood with the parking brake on.
};

}  // namespace lukao
