#pragma once

#include <filesystem>
#include <optional>

#include "lukao/relief/land.h"
#include "lukao/site/site.h"

namespace lukao {

/// A site, which need not have a route yet, and its place on the Earth if it has one.
struct PlacedSite {
    Site site;
    std::optional<Land> land;

    static Result<PlacedSite> load(const std::filesystem::path& folder);

    /// Of its ground or, where that is just the level, of its yard.
    Box extent() const;
    /// Of the ground as built, above sea level.
    double height_m(Vec2 point) const;
};

}  // namespace lukao
