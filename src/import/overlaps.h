#pragma once

#include <vector>

#include "lukao/site/network.h"

namespace lukao {

/// Where vehicles could meet with no rule to keep them apart, or a bridge is too low to pass under.
struct Overlap {
    StreetId street = 0;
    std::optional<StreetId> other;  ///< Nothing if the street runs through a junction that it has no part in.
    Vec2 at{0.0};
    bool alongside = false;  ///< Rather than across each other.
};

/// One for each pair of roads, and for each road through a junction.
std::vector<Overlap> find_overlaps(const Network& network);

}  // namespace lukao
