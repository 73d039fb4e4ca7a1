#pragma once

#include <span>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/import/choices.h"
#include "lukao/import/street_survey.h"

namespace lukao {

/// GA 1029-2022, section 7.
inline constexpr double shortest_route_m = 3000.0;
/// A driver may stop at the very start of the last item, and must still have covered the distance.
inline constexpr double wanted_route_m = shortest_route_m + 160.0;

struct Placement {
    std::vector<RoadItem> items;  ///< In order. Their `route` is not set.
    double length_m = 0.0;        ///< From the start to the end of pulling over.
    int cramped = 0;              ///< How many items fitted only at their shortest, or close behind another.
};

/// Puts each item where the streets suit it (docs/sites.md gives the rules), and leaves out any that fits
/// nowhere. Fails if the streets cannot be driven in this order, or have nowhere to start or to pull over.
Result<Placement> place_items(StreetSurvey& survey, std::span<const StreetId> streets,
                              const ItemPins& pins = {});

/// A route's own items, out of all of a site's.
std::vector<RoadItem> items_of(const RoadRoute& route, std::span<const RoadItem> all);

/// The kinds of road item that are not among these.
std::vector<ItemKind> missing_kinds(std::span<const RoadItem> items);

}  // namespace lukao
