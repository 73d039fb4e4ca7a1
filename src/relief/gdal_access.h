#pragma once

#include <gdal_priv.h>
#include <ogr_spatialref.h>

#include <array>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/math/vec.h"

// The only way into GDAL, for this folder alone. Files may come from anyone, so GDAL gets just the drivers
// that we read, none of which follows a reference to another file or a host.
//
// A TIFF can name any file as its overview. So never ask for overviews or masks, and never have GDAL shrink
// what it reads: both make it look for that file.

namespace lukao {

using Dataset = GDALDatasetUniquePtr;

/// GDAL's "geotransform": from a column and a row, counted from a raster's corner, to coordinates.
struct Affine {
    std::array<double, 6> terms{0.0, 1.0, 0.0, 0.0, 0.0, 1.0};

    /// Rows run southwards from a corner.
    static Affine north_up(Vec2 north_west, Vec2 pixel) {
        return {{north_west.x, pixel.x, 0.0, north_west.y, 0.0, -pixel.y}};
    }

    Vec2 apply(Vec2 pixel) const {
        return {terms[0] + terms[1] * pixel.x + terms[2] * pixel.y,
                terms[3] + terms[4] * pixel.x + terms[5] * pixel.y};
    }

    /// Not finite if the pixels have no area.
    Vec2 undo(Vec2 point) const {
        const Vec2 across{terms[1], terms[4]};
        const Vec2 down{terms[2], terms[5]};
        const Vec2 offset = point - Vec2{terms[0], terms[3]};
        return Vec2{cross(offset, down), cross(across, offset)} / cross(across, down);
    }
};

/// Call before anything else of GDAL's. Calling it again does nothing.
void start_gdal();

/// Null on failure. The driver is told of no file beside this one but `siblings`, given by name alone.
Dataset open_dataset(const std::string& gdal_path, std::initializer_list<const char*> drivers,
                     std::vector<std::string> siblings = {});

/// A name for a file on disk that GDAL cannot take for one of its virtual ones.
Result<std::string> gdal_path_of(const std::filesystem::path& file);

/// From a PROJ string of our own making, with east before north.
OGRSpatialReference crs_from(const std::string& definition);
OGRSpatialReference wgs84();

Dataset dataset_in_memory(int columns, int rows, int bands, GDALDataType type);

/// A dataset as the bytes of a file. `extension` is for drivers that go by it.
Result<std::string> encode_dataset(GDALDataset& dataset, const char* driver, std::string_view extension,
                                   std::initializer_list<const char*> options = {});

}  // namespace lukao
