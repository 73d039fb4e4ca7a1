#pragma once

#include "lukao/site/network.h"

namespace lukao {

/// Finds where each junction's connections cross or join, and who gives way there by China's road law: the
/// minor road to the major, turning to straight on, right turns to left turns, U-turns to all, and among
/// equals each to the one from the right.
void add_conflicts(Network& network);

}  // namespace lukao
