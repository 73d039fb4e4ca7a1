#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "lukao/site/road_route.h"

namespace lukao {

/// Moving off needs more than this: the rest is room for other learners to park behind the first.
inline constexpr double moving_off_m = 50.0;

/// Where a network's streets suit the items that are not tied to a junction or a feature. It remembers what
/// it has worked out, since a search for a route asks about the same streets many times.
class StreetSurvey {
public:
    /// The network must outlive it.
    explicit StreetSurvey(const Network& network) : network_(network) {}

    /// In order, and overlapping; each of the item's usual length, or of its shortest.
    const std::vector<Interval>& stretches_for(ItemKind kind, StreetId street, bool shortest);

    const Network& network() const {
        return network_;
    }

private:
    const Network& network_;
    std::map<std::tuple<ItemKind, StreetId, bool>, std::vector<Interval>> known_;
};

}  // namespace lukao
