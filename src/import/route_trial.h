#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/site/town.h"

namespace lukao {

/// What went wrong when the bot took a route.
struct TrialMishap {
    bool failed = false;             ///< Otherwise it passed, but lost points or was long held up.
    std::optional<StreetId> street;  ///< On which, or at whose end.
    std::string what;                ///< To follow "the bot".
};

/// The bot takes the test on a route through a town, in both classes and in ordinary traffic, with the cars
/// and rules of the site in `folder`. Gives the worse mishap, if there was one.
Result<std::optional<TrialMishap>> try_route(const std::filesystem::path& folder, Town town,
                                             const std::vector<StreetId>& streets);

}  // namespace lukao
