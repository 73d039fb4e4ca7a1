#pragma once

#include "lukao/import/carriageway.h"
#include "lukao/import/earthworks.h"
#include "lukao/site/town.h"

namespace lukao {

/// Adds the roads that leave the land to a town that has its ground. How each part is built follows from how
/// far the land is above it: a bridge on piers; a cutting between walls, for which the land is cut away; or a
/// tunnel behind a portal.
void add_decks(const Carriageways& carriageways, const Earthworks& earthworks, Town& town);

}  // namespace lukao
