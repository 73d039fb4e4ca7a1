#pragma once

#include <span>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/site/network.h"

namespace lukao {

/// The streets, each leading into the next, that a GPS track most likely followed. Its points may be far
/// apart, or stray by some metres. Fails, naming the place, if it goes where no street does.
Result<std::vector<StreetId>> match_track(const Network& network, std::span<const Vec2> track);

}  // namespace lukao
