#pragma once

#include "lukao/traffic/scene.h"

// Who is where on the lanes.

namespace lukao::traffic {

/// The gap in a queue.
inline constexpr double queue_gap_m = 2.0;
/// The gap left behind a learner or a halted bus: enough to steer round them, and for a learner to roll back.
inline constexpr double wide_gap_m = 7.0;

/// Enters a vehicle on every lane that it takes up.
void occupy(Scene& scene, const Vehicle& vehicle);

/// Whether a lane has room at its start for a vehicle, once all who are on it or bound for it have closed up.
bool has_room(const Scene& scene, LaneId lane, double length_m, const Vehicle* except = nullptr);

/// A wish to appear on a stretch of a street's lane.
struct Entry {
    LaneId lane = 0;
    Interval along_m;
    double speed_mps = 0.0;
    double learner_headway_s = 4.0;  ///< How far ahead of a learner it must be.
    const Vehicle* vehicle = nullptr;
};

/// Whether a stretch is empty, and all who are coming up to it need only brake gently.
bool is_free(const Scene& scene, const Entry& entry);
/// Whether someone would be in the way of an entry, or would have to brake hard for it.
bool hinders(const Entry& entry, Interval along_m, double speed_mps, bool learner);

bool has_crossing(const Lane& lane, Interval along_m);

inline bool meet(Interval a, Interval b) {
    return a.from < b.to && b.from < a.to;
}

inline Interval shifted(Interval stretch_m, double by_m) {
    return {stretch_m.from + by_m, stretch_m.to + by_m};
}

}  // namespace lukao::traffic
