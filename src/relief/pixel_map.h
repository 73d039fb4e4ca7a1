#pragma once

#include <optional>
#include <vector>

#include "lukao/relief/geography.h"
#include "lukao/relief/raster_file.h"

namespace lukao {

/// Where each point in a rectangle of a site falls in a raster: a column and a row, counted from its corner.
/// Only a lattice of points goes through PROJ. Between them, the error is a few centimetres on the largest
/// site.
class PixelMap {
public:
    /// The file must have its place. Nothing if its coordinate system does not reach the site.
    static std::optional<PixelMap> make(const RasterFile& file, const SiteFrame& frame, const Box& extent);

    Vec2 pixel(Vec2 point) const;
    /// Of the whole rectangle.
    Box pixels() const;
    /// The side of a square with the area of one pixel.
    double pixel_m() const;

private:
    static constexpr int cells = 32;

    Box extent_;
    std::vector<Vec2> lattice_;
};

/// Points along each side of a raster, in the order of its pixels: top, right, bottom and left.
using RasterOutline = std::array<std::vector<LonLat>, 4>;

/// The file must have its place.
Result<RasterOutline> outline_of(const RasterFile& file);
GeoBox box_round(const RasterOutline& outline);

}  // namespace lukao
