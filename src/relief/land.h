#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "lukao/relief/elevation.h"
#include "lukao/relief/geography.h"

namespace lukao {

/// Beside site.toml, in a site's folder.
inline constexpr std::string_view land_file_name = "land.tif";

/// Where on the Earth a site lies and what was there before it, so that it can be built again without the
/// files that it was imported from.
struct Land {
    SiteFrame frame;
    Elevation elevation;   ///< Level if no elevation was given.
    double datum_m = 0.0;  ///< The height above sea level of the site's z = 0.

    double z_m(Vec2 point) const {
        return elevation.height_m(point) - datum_m;
    }
};

Result<> save_land(const std::filesystem::path& folder, const Land& land);

/// Nothing if the site has no place on the Earth, as one that was drawn on a blank plan.
Result<std::optional<Land>> load_land(const std::filesystem::path& folder);

}  // namespace lukao
