#pragma once

#include <span>

#include "lukao/relief/pixel_map.h"

namespace lukao {

/// One raster of heights.
struct HeightTile {
    RasterFile file;
    RasterOutline outline;
    /// False for a bare height field, which is taken to be in metres and centred on longitude 0, latitude 0.
    bool knows_its_place = true;
    double scale_m = 1.0;
    double offset_m = 0.0;

    /// Fills `heights_m` from one row, rightwards from `first`. Voids become NaN.
    Result<> read(glm::ivec2 first, std::span<double> heights_m) const;
};

/// At least one. Files that come with elevation but hold none, such as quality masks, are passed over.
Result<std::vector<HeightTile>> open_height_tiles(std::span<const std::filesystem::path> files);

}  // namespace lukao
