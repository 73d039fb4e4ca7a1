#pragma once

#include "lukao/relief/grid.h"

namespace lukao {

/// Spans each void as a soap film would its rim, so that nothing is put there which is higher or lower than
/// the rim. The other samples do not change. A grid that is all void stays so.
void fill_voids(Grid& grid);

}  // namespace lukao
