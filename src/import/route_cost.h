#pragma once

#include <limits>
#include <span>
#include <vector>

#include "lukao/import/street_survey.h"

namespace lukao {

struct RatedRoute {
    std::vector<StreetId> streets;
    /// In metres of extra driving that would be as bad. Infinite if it cannot be a test.
    double cost = std::numeric_limits<double>::infinity();
    std::vector<ItemKind> missing;
};

/// Being long enough comes before keeping off the `shunned` streets, that before holding every item, and that
/// before being short, simple and unlike the `others`.
RatedRoute rate_route(StreetSurvey& survey, std::vector<StreetId> streets, std::span<const RoadRoute> others,
                      std::span<const StreetId> shunned);

}  // namespace lukao
