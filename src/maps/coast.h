#pragma once

#include <vector>

#include "lukao/import/street_plan.h"

namespace lukao {

/// The sea in and round an area, from coastlines that have it on their right. There is none if they have
/// gaps.
std::vector<StreetPlan::Area> sea_beside(const std::vector<Polyline>& coasts, const Box& extent);

}  // namespace lukao
