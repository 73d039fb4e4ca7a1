#pragma once

#include "lukao/import/layout.h"
#include "lukao/import/plots.h"

namespace lukao {

/// Puts up the signals and signs that the network's rules call for, and the bus shelters.
void furnish_streets(const StreetPlan& plan, const Network& network, Plots& plots);

/// The pose of something beside a street's right kerb that faces the road.
Pose facing_street(const Network& network, StreetId street, double along_m, double beyond_m);

}  // namespace lukao
