#pragma once

#include "lukao/import/layout.h"

namespace lukao {

/// Gives each signalled junction its plan, and its connections and crossings their groups. Opposite arms have
/// green together, while people cross the other arms. Amber and all-red follow, long enough to clear both.
void add_signal_plans(Layout& layout);

}  // namespace lukao
