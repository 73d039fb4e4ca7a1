#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "lukao/traffic/traffic.h"

namespace lukao {

/// A learner who does as a test says, along a line, and heeds nobody.
struct Pupil {
    std::uint32_t id = 1;
    Polyline line;
    double along_m = 0.0;  ///< Of the middle.
    double left_m = 0.0;
    double speed_mps = 0.0;
    double askew_rad = 0.0;
    Turn signal = Turn::straight;
    double delay_s = 0.0;  ///< The age of what traffic is told.
    double height_m = 0.0;
    std::deque<RoadUser> history;

    RoadUser user() const;
    /// Where another road user is, as a distance ahead and to the left of the pupil's middle.
    Vec2 sees(const RoadUser& other) const;
};

/// Traffic with pupils in it.
class Drive {
public:
    Drive(const Network& network, const TrafficSettings& settings)
        : traffic(network, settings), network_(network) {}

    /// Places a pupil as a room does.
    Pupil& add(const Pupil& pupil);
    void step();
    /// Calls `each` after every step.
    void run(double seconds, const std::function<void()>& each = {});
    /// Says whether the condition came true in time.
    bool run_until(double seconds, const std::function<bool()>& condition);

    const TrafficUser* find(std::uint32_t id) const;
    /// The first of a kind.
    const TrafficUser* find(UserKind kind) const;

    Traffic traffic;
    std::deque<Pupil> pupils;
    std::vector<Sighting> told;
    /// How often someone moved onto the ground between the known and reckoned poses of a pupil.
    int intrusions = 0;

private:
    void count_intrusions(const std::vector<TrafficUser>& before);

    const Network& network_;
    int steps_ = 0;
};

/// The centre lines of lanes that follow one another, as one line.
Polyline line_along(const Network& network, const std::vector<LaneId>& lanes);
/// From a street's lane, through its connection, to the end of another street.
Polyline line_through(const Network& network, LaneId from, StreetId to);

}  // namespace lukao
