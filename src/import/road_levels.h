#pragma once

#include "lukao/import/layering.h"
#include "lukao/import/terrain.h"

namespace lukao {

/// Gives each level its height. Roads follow the terrain, smoothed, but are no steeper than 10%, and are
/// nearly level where they meet or run close together. Bridges and tunnels run straight from end to end, but
/// keep clear of the land and of the roads that they cross, wherever those grades allow it.
void level_roads(const StreetPlan& plan, const Terrain& terrain, Layering& layering);

}  // namespace lukao
