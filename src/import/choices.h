#pragma once

#include <map>
#include <utility>
#include <vector>

#include "lukao/data/fields.h"
#include "lukao/site/item_kind.h"
#include "lukao/site/network.h"

// Where a plan overrules what would be generated.

namespace lukao {

/// For each motor lane of a street, from the right. Empty if the plan does not say.
using LaneTurns = std::vector<std::vector<Turn>>;

/// Each of these items begins as near to its point as the route's streets allow.
using ItemPins = std::map<ItemKind, Vec2>;

LaneTurns read_lane_turns(const Fields& fields, int lanes);
ItemPins read_item_pins(const Fields& fields);

/// The lanes of `from` that make a turn, each with the lane of `to` that it enters. Left turns keep to the
/// left, and the rest to the right.
std::vector<std::pair<LaneId, LaneId>> lanes_turning(const LaneTurns& turns, Turn turn, const Street& from,
                                                     const Street& to);

}  // namespace lukao
