#pragma once

#include <string>
#include <vector>

#include "lukao/site/item.h"
#include "lukao/site/network.h"

namespace lukao {

/// One item of a road test.
struct RoadItem {
    ItemKind kind = ItemKind::straight;
    std::size_t route = 0;  ///< Index into Site::routes.
    std::size_t step = 0;   ///< Index into that route's streets.
    /// Along that street. A junction or a U-turn ends at the stop line here, and in fact on the next street.
    Interval along_m;
};

/// One way through the whole road test.
struct RoadRoute {
    std::string id;
    std::vector<StreetId> streets;  ///< In order. Some lane of each leads into the next.
    /// Indices into Site::road_items, in order and never overlapping. The first three are the walk-round, the
    /// night lights and moving off, which all begin where the car is parked; the last is pulling over. Every
    /// junction on the way is an item.
    std::vector<std::size_t> items;
    double length_m = 0.0;
};

}  // namespace lukao
