#pragma once

#include <filesystem>

#include "lukao/import/town_builder.h"

namespace lukao {

/// Adds to a site the route that a GPX file's track follows, less any streets at its ends that have nowhere
/// to start or to pull over. It is the town's last.
Result<BuiltTown> add_gpx_route(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace lukao
