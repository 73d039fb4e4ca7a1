#pragma once

#include <filesystem>
#include <functional>

#include "lukao/import/site_check.h"
#include "lukao/import/town_builder.h"

// Work on a site's folder. Each file is replaced whole, and only once everything has succeeded.

namespace lukao {

/// Makes the town file from the plan. A draft leaves out, with a warning, the routes that cannot be driven.
Result<BuiltTown> build_site(const std::filesystem::path& folder, bool draft = false,
                             const Progress& progress = no_progress);

using RouteChooser = std::function<Result<std::vector<StreetId>>(const Town&)>;

/// Appends a route to the plan, and adds it to the town file. It is the town's last.
Result<BuiltTown> add_chosen_route(const std::filesystem::path& folder, const RouteChooser& choose);

/// The same, with the best route that a search finds and the bot then drives cleanly. If a few searches find
/// no such route, it warns.
Result<BuiltTown> add_automatic_route(const std::filesystem::path& folder,
                                      const Progress& progress = no_progress);

/// Fails only if a file cannot be read.
Result<Findings> check_site(const std::filesystem::path& folder);

}  // namespace lukao
