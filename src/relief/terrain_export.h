#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lukao/relief/geography.h"

// A site's ground as a height map, for game engines and terrain editors. The first row is the northmost.

namespace lukao {

struct TerrainToExport {
    std::function<double(Vec2)> height_m;  ///< Asked only within the extent.
    Box extent;
    std::optional<SiteFrame> frame;
};

/// The samples a side that Unreal Engine takes without padding.
inline constexpr std::array<int, 7> landscape_sizes{127, 253, 505, 1009, 2017, 4033, 8129};

/// The smallest with samples at most 2 m apart, up to 2017.
int fitting_landscape_size(const Box& extent);

enum class LandscapeFormat : std::uint8_t { raw16, png };

struct Landscape {
    std::string bytes;
    Interval height_m;  ///< Those of the values 0 and 65535.
    /// What to enter in Unreal Engine, so that a metre is a metre and heights are those above sea level.
    Vec3 scale{0.0};
    double location_z_cm = 0.0;
};

/// The outermost samples lie on the extent's edges. RAW16 is little-endian, with no header.
Result<Landscape> export_landscape(const TerrainToExport& terrain, int size, LandscapeFormat format);

/// To the centimetre, with square pixels and `size` of them along the longer side. A site that has a place
/// is written in its UTM zone.
Result<std::string> export_hfz(const TerrainToExport& terrain, int size);

}  // namespace lukao
