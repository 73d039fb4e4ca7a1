#pragma once

#include <optional>

#include "lukao/site/network.h"

namespace lukao::page {

/// What the signs last said, for a car in a street's lane. None in a junction or off the road.
std::optional<double> speed_limit_mps(const Network& network, const Vec3& place);

}  // namespace lukao::page
