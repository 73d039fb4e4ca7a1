#pragma once

#include <optional>

#include "lukao/site/road_user.h"
#include "lukao/site/site.h"

namespace lukao {

/// Whoever an item needs on the road, if anyone.
std::optional<Staging> staging_for(const Site& site, const RoadItem& item);

}  // namespace lukao
