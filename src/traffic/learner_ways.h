#pragma once

#include "lukao/traffic/scene.h"

// Which ways across a junction a learner may be taking, and what stake they have in them.

namespace lukao::traffic {

/// A learner who stands for longer than this is not about to move, whatever their indicators say.
inline constexpr double learner_patience_s = 20.0;

/// A learner in one lane's terms.
struct Footprint {
    Station centre;
    double alignment = 0.0;  ///< The cosine of their angle to the lane.
    Interval along_m;
    Interval left_m;
    double speed_mps = 0.0;
};

Footprint footprint_of(const Atlas& atlas, const Learner& learner, const LanePlace& place);

/// Enters a learner on a connection nearby, and says so, if they may be following it.
bool enter_connection(Scene& scene, const Learner& learner, LaneId connection, const Footprint& print);

/// For a learner on a street: works out what holds them, and enters them on the connections ahead.
void approach_line(Scene& scene, Learner& learner);

}  // namespace lukao::traffic
