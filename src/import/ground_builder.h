#pragma once

#include "lukao/import/earthworks.h"
#include "lukao/import/region.h"
#include "lukao/site/ground.h"

namespace lukao {

inline constexpr double pavement_width_m = 3.0;

/// Covers at least `extent` with the roads on the land, a pavement along them, water and grass. Narrow
/// islands are all grass.
GroundMesh build_ground(const StreetPlan& plan, const Region& carriageway, const Terrain& terrain,
                        const Earthworks& earthworks, const Box& extent);

/// The carriageway's outlines, with no side too short to store.
std::vector<Ring> kerbs_of(const Region& carriageway);

}  // namespace lukao
