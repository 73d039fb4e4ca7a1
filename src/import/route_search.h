#pragma once

#include <span>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/site/road_route.h"

namespace lukao {

/// The streets of a new route. It is over 3 km long if the streets allow, if need be by taking some
/// again, and holds as many kinds of item as can be found. It takes a `shunned` street only if it must. The
/// same arguments always give the same route.
Result<std::vector<StreetId>> find_route(const Network& network, std::span<const RoadRoute> others,
                                         std::span<const StreetId> shunned = {});

}  // namespace lukao
