#pragma once

#include <optional>
#include <string_view>

#include "lukao/maps/osm_file.h"
#include "lukao/maps/sketch.h"

// What OpenStreetMap's tags mean for a site, with usual values where they are silent.

namespace lukao {

/// Empty if absent.
std::string_view tag(const OsmTags& tags, std::string_view key);

/// Nothing unless a car can drive it. Private and service roads count.
std::optional<Sketch::Section> section_of(const OsmTags& tags);
/// Whether a one-way road runs against the order of its nodes.
bool runs_backwards(const OsmTags& tags);
/// Over 0 for a bridge, under 0 for a tunnel, and otherwise 0.
int layer_of(const OsmTags& tags);

/// The arrows at the end of a way, or at its beginning if not `forwards`. Empty if it has none.
LaneTurns lane_turns_of(const OsmTags& tags, bool forwards);
/// What a turn restriction forbids to cars at all hours.
std::vector<Turn> forbidden_turns(const OsmTags& tags);

/// Nothing unless it is a building that stands on the ground.
std::optional<double> building_height_m(const OsmTags& tags);
double tree_height_m(const OsmTags& tags);
std::optional<AreaKind> area_kind_of(const OsmTags& tags);
Text label_of(const OsmTags& tags);

}  // namespace lukao
