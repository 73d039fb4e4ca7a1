#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "lukao/import/progress.h"
#include "lukao/import/town_builder.h"
#include "lukao/relief/geography.h"

namespace lukao {

/// Past this, a town is too much to download and draw.
inline constexpr double largest_map_km2 = 50.0;

struct ImportRequest {
    std::filesystem::path folder;  ///< It must not exist yet, or be empty.
    std::filesystem::path map;     ///< OpenStreetMap or OpenDRIVE. Without one, the site is bare terrain.
    std::vector<std::filesystem::path> elevation;  ///< Without any, the ground is level.
    std::optional<GeoBox> area;                    ///< By default, all of the map.
};

struct ImportedSite {
    BuiltTown built;
    Interval heights_m;  ///< Of the area, above sea level.
};

/// Makes a new site's folder. If it fails, nothing is left there.
Result<ImportedSite> import_site(const ImportRequest& request, const Progress& progress = no_progress);

}  // namespace lukao
