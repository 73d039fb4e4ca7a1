#pragma once

#include "lukao/import/plots.h"
#include "lukao/import/street_plan.h"

namespace lukao {

Prop tree_at(Vec2 point, double height_m);

/// Fills the plan's woods with trees, more thinly if they are very large.
void plant_plan_woods(const StreetPlan& plan, Plots& plots);

void put_up_lamps(const Network& network, Plots& plots);

/// For a town that is no real place: schools, rows of buildings, trees along the streets, and woods within
/// `extent`. The same plan always gets the same.
void invent_scenery(const StreetPlan& plan, const Network& network, const Box& extent, Plots& plots);

}  // namespace lukao
