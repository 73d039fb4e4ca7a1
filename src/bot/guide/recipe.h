#pragma once

#include <optional>
#include <vector>

#include "lukao/bot/guide/cue.h"
#include "lukao/site/site.h"
#include "lukao/vehicle/controls.h"

// An item as a coach teaches it: straight lines, joined by turns in which the wheel is held still.

namespace lukao {

struct Straight {
    struct Signal {
        double before_end_m = 0.0;
        Indicator indicator = Indicator::off;
    };

    /// At its end, for the middle of the rear axle, with x the way that the car travels, even in reverse.
    Frame end;
    double length_m = 0.0;
    double leeway_m = 0.0;         ///< A car that is further off it is worth correcting.
    Winding turn = Winding::lock;  ///< That brings the car onto it from the last.
    bool square = false;           ///< It lies along or across the item's lines.
    std::vector<Signal> signals;
};

/// A stretch driven in one direction, from rest.
struct Pass {
    int direction = 1;
    std::vector<Straight> straights;
    bool stops = true;  ///< The last pass only drives away.
    bool parking_brake = false;
};

/// Has the bot's planner lay out one item of a course for a learner who starts at `start`.
std::vector<Pass> write_recipe(const Site& site, const Course& course, std::size_t item, const CarSpec& car,
                               const Pose& start);

}  // namespace lukao
