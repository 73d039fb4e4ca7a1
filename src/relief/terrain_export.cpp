#include "lukao/relief/terrain_export.h"

#include <algorithm>
#include <cmath>

#include "lukao/relief/gdal_access.h"
#include "lukao/relief/grid.h"

namespace lukao {
namespace {

/// `point_of` takes a column and a row.
Grid sample_terrain(const TerrainToExport& terrain, glm::ivec2 size,
                    const std::function<Vec2(Vec2)>& point_of) {
    const Box inside = terrain.extent.grown(-0.001);
    Grid heights(size.x, size.y, 0.0F);
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const Vec2 point = glm::clamp(point_of({column, row}), inside.low, inside.high);
            heights.at(column, row) = static_cast<float>(terrain.height_m(point));
        }
    }
    return heights;
}

Dataset dataset_of(Grid& grid, GDALDataType type) {
    Dataset dataset = dataset_in_memory(grid.columns(), grid.rows(), 1, type);
    if (dataset->GetRasterBand(1)->RasterIO(GF_Write, 0, 0, grid.columns(), grid.rows(), grid.values().data(),
                                            grid.columns(), grid.rows(), GDT_Float32, 0, 0,
                                            nullptr) != CE_None) {
        throw std::bad_alloc();
    }
    return dataset;
}

std::string raw16_of(const Grid& levels) {
    std::string bytes;
    bytes.reserve(2 * levels.values().size());
    for (const float level : levels.values()) {
        const auto value = static_cast<unsigned>(level);
        bytes.push_back(static_cast<char>(value & 0xFFU));
        bytes.push_back(static_cast<char>(value >> 8U));
    }
    return bytes;
}

/// A site's metres, or its UTM zone's if it has a place.
class ExportFrame {
public:
    explicit ExportFrame(const std::optional<SiteFrame>& frame) {
        if (!frame) {
            return;
        }
        const LonLat origin = frame->origin();
        crs_ = wgs84();
        crs_->SetUTM(std::min(60, 1 + static_cast<int>((origin.lon_deg + 180.0) / 6.0)),
                     origin.lat_deg >= 0.0 ? TRUE : FALSE);
        const OGRSpatialReference site = crs_from(frame->definition());
        from_site_.reset(OGRCreateCoordinateTransformation(&site, &*crs_));
        to_site_.reset(OGRCreateCoordinateTransformation(&*crs_, &site));
    }

    Vec2 from_site(Vec2 point) const {
        return apply(from_site_.get(), point);
    }

    Vec2 to_site(Vec2 point) const {
        return apply(to_site_.get(), point);
    }

    const OGRSpatialReference* crs() const {
        return crs_ ? &*crs_ : nullptr;
    }

private:
    static Vec2 apply(OGRCoordinateTransformation* steps, Vec2 point) {
        if (steps != nullptr) {
            steps->Transform(1, &point.x, &point.y);
        }
        return point;
    }

    std::optional<OGRSpatialReference> crs_;
    std::unique_ptr<OGRCoordinateTransformation> from_site_;
    std::unique_ptr<OGRCoordinateTransformation> to_site_;
};

}  // namespace

int fitting_landscape_size(const Box& extent) {
    constexpr double widest_spacing_m = 2.0;
    constexpr int largest = 2017;
    const Vec2 size_m = extent.high - extent.low;
    return *std::ranges::find_if(landscape_sizes, [&](int size) {
        return size == largest || (size - 1) * widest_spacing_m >= std::max(size_m.x, size_m.y);
    });
}

Result<Landscape> export_landscape(const TerrainToExport& terrain, int size, LandscapeFormat format) {
    // At a z scale of 1, Unreal's heights go up by a centimetre for every 128 levels from the middle one.
    constexpr double top_level = 65535.0;
    constexpr double middle_level = 32768.0;
    constexpr double levels_per_cm = 128.0;
    constexpr double least_range_m = 1.0;
    const Vec2 spacing_m = (terrain.extent.high - terrain.extent.low) / (size - 1.0);
    const Affine places = Affine::north_up({terrain.extent.low.x, terrain.extent.high.y}, spacing_m);
    Grid grid = sample_terrain(terrain, {size, size}, [&](Vec2 sample) { return places.apply(sample); });
    const auto [lowest_m, highest_m] = std::ranges::minmax(grid.values());
    const double level_m = std::max<double>(highest_m - lowest_m, least_range_m) / top_level;
    for (float& value : grid.values()) {
        value = static_cast<float>(std::round((value - lowest_m) / level_m));
    }
    Result<std::string> bytes = format == LandscapeFormat::raw16
                                    ? raw16_of(grid)
                                    : encode_dataset(*dataset_of(grid, GDT_UInt16), "PNG", ".png");
    if (!bytes) {
        return error_of(bytes);
    }
    return Landscape{.bytes = std::move(*bytes),
                     .height_m = {lowest_m, lowest_m + top_level * level_m},
                     .scale = 100.0 * Vec3{spacing_m, levels_per_cm * level_m},
                     .location_z_cm = 100.0 * (lowest_m + middle_level * level_m)};
}

Result<std::string> export_hfz(const TerrainToExport& terrain, int size) {
    const ExportFrame frame(terrain.frame);
    Box extent;
    for (const Vec2 corner : place(Frame(), terrain.extent)) {
        extent.include(frame.from_site(corner));
    }
    const Vec2 size_m = extent.high - extent.low;
    const double pixel_m = std::max(size_m.x, size_m.y) / size;
    Affine affine = Affine::north_up({extent.low.x, extent.high.y}, Vec2{pixel_m});
    Grid heights = sample_terrain(terrain, glm::max(glm::round(size_m / pixel_m), 1.0),
                                  [&](Vec2 pixel) { return frame.to_site(affine.apply(pixel + 0.5)); });
    const Dataset dataset = dataset_of(heights, GDT_Float32);
    dataset->SetGeoTransform(affine.terms.data());
    dataset->SetSpatialRef(frame.crs());
    return encode_dataset(*dataset, "HF2", ".hfz", {"COMPRESS=YES", "VERTICAL_PRECISION=0.01"});
}

}  // namespace lukao
