#pragma once

#include <vector>

#include "lukao/site/network.h"

// Symbols painted in a lane, after GB 5768.3. Each is in a frame whose x runs along the lane's centre line,
// and ends at x = 0.

namespace lukao {

/// One shaft, with a head for each way that the lane leads.
std::vector<Quad> arrow_symbol(const std::vector<Turn>& turns);
/// Warns of a crossing ahead.
std::vector<Quad> diamond_symbol();
std::vector<Quad> give_way_symbol();
/// The limit in a school zone.
std::vector<Quad> thirty_symbol();
std::vector<Quad> bicycle_symbol();

}  // namespace lukao
