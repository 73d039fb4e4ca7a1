#pragma once

#include <optional>
#include <span>

#include "lukao/relief/gdal_access.h"

namespace lukao {

/// A file of the user's, or one inside a zip archive of theirs. Archives are read in place, never unpacked.
struct RasterPath {
    std::string name;  ///< For messages.
    std::string gdal_path;

    /// In lower case, with its dot.
    std::string extension() const;
};

/// The file itself or, if it is a zip archive, those in it that have one of these extensions.
Result<std::vector<RasterPath>> rasters_in(const std::filesystem::path& file,
                                           std::initializer_list<std::string_view> extensions);

/// An open raster, and where it lies. Beside it, only a .prj and a world file of the same name are read.
struct RasterFile {
    std::string name;
    Dataset dataset;
    std::optional<Affine> affine;
    /// Horizontal only. Where the file names none but its coordinates can only be degrees, it is WGS 84.
    std::optional<OGRSpatialReference> crs;

    /// `expected` says what the drivers read, such as "a PNG or JPEG image". A file that ends early is
    /// refused.
    static Result<RasterFile> open(const RasterPath& path, std::initializer_list<const char*> drivers,
                                   std::string_view expected);

    glm::ivec2 size() const {
        return {dataset->GetRasterXSize(), dataset->GetRasterYSize()};
    }

    /// Fills `values` from one row of a band, rightwards from `first`. Bands count from 1.
    Result<> read(int band, glm::ivec2 first, std::span<double> values) const;
};

}  // namespace lukao
