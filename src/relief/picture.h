#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lukao/math/shapes.h"
#include "lukao/relief/raster_file.h"

namespace lukao {

/// Red, green and blue, each from 0 to 255.
using Rgb = Vec3;

/// For ground that an image leaves out.
inline constexpr Rgb meadow_colour{96.0, 122.0, 70.0};

/// A part of an image, held at no more than the detail that is wanted of it.
class Picture {
public:
    /// `window` is in the file's pixels, of which each square of `stride` a side is averaged into one.
    static Result<Picture> read(const RasterFile& file, const Box& window, int stride);

    /// At a place given in the file's pixels.
    Rgb colour_at(Vec2 pixel) const;

private:
    Box window_;
    int stride_ = 1;
    glm::ivec2 size_{0};
    std::vector<glm::u8vec3> colours_;
};

/// A JPEG file. `paint` is given shares of the width and the height, from the top left.
Result<std::string> paint_jpeg(glm::ivec2 size, const std::function<Rgb(Vec2)>& paint);

}  // namespace lukao
