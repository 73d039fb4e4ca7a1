#pragma once

#include <filesystem>
#include <string>

#include "lukao/relief/geography.h"

// A photograph or a plan that lies on a site's ground: GeoTIFF, PNG or JPEG.

namespace lukao {

/// A rectangle of the ground, and its picture at no more than 4096 pixels a side, which any phone can draw.
struct AerialImage {
    std::string jpeg;
    glm::ivec2 pixels{0};
    Pose centre;  ///< The yaw is that of the picture's right-hand direction.
    Vec2 size_m{0.0};
};

/// Two pixels, counted from the top left, and how far apart they are on the ground.
struct KnownDistance {
    Vec2 from{0.0};
    Vec2 to{0.0};
    double length_m = 0.0;
};

/// The part of a georeferenced image that lies in `extent`, with north up.
Result<AerialImage> cut_aerial_image(const std::filesystem::path& file, const SiteFrame& frame,
                                     const Box& extent);

/// The whole of any image, whatever it says of its place.
Result<AerialImage> scale_aerial_image(const std::filesystem::path& file, const KnownDistance& known,
                                       const Pose& centre);

/// As aerial.jpg and aerial.json.
Result<> save_aerial_image(const std::filesystem::path& folder, const AerialImage& image);
Result<> remove_aerial_image(const std::filesystem::path& folder);

}  // namespace lukao
