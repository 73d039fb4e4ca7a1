#pragma once

#include <map>

#include "lukao/import/layering.h"
#include "lukao/import/region.h"

namespace lukao {

/// By layer. There is always one for the land.
using Carriageways = std::map<int, Region>;

/// All that lies between kerbs. It holds every lane, connection and crossing, so no kerb can cut one.
Carriageways carriageways_of(const Layout& layout, const Layering& layering);

}  // namespace lukao
