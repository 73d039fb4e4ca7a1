#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>

#include "lukao/files/file.h"
#include "lukao/relief/elevation_files.h"
#include "lukao/relief/gdal_access.h"
#include "support/scratch_folder.h"

namespace lukao {

using Paths = std::vector<std::filesystem::path>;

/// A raster that a test writes for itself. By default it is 90 m data round `test_area`.
struct MadeRaster {
    const char* driver = "GTiff";
    GDALDataType type = GDT_Float32;
    int epsg = 4326;  ///< 0 for none.
    std::optional<Affine> affine = Affine::north_up({121.47, 31.31}, Vec2{1.0 / 1200.0});
    glm::ivec2 size{60, 60};
    int bands = 1;
    /// Given a pixel, and a band counted from 0.
    std::function<double(glm::ivec2, int)> value;
    std::function<void(GDALDataset&)> finish = [](GDALDataset&) {
    };
};

inline constexpr GeoBox test_area{{121.485, 31.275}, {121.505, 31.295}};

/// Rolling land, from 100 to 160 m.
inline double rolling_m(LonLat place) {
    return 130.0 + 20.0 * std::sin(place.lon_deg * 200.0) + 10.0 * std::cos(place.lat_deg * 250.0);
}

inline OGRSpatialReference crs_numbered(int epsg) {
    OGRSpatialReference crs = wgs84();
    crs.importFromEPSG(epsg);
    return crs;
}

inline std::shared_ptr<OGRCoordinateTransformation> transformation(int from_epsg, int to_epsg) {
    const OGRSpatialReference from = crs_numbered(from_epsg);
    const OGRSpatialReference to = crs_numbered(to_epsg);
    return std::shared_ptr<OGRCoordinateTransformation>(OGRCreateCoordinateTransformation(&from, &to));
}

inline Vec2 coordinates_in(int epsg, LonLat place) {
    transformation(4326, epsg)->Transform(1, &place.lon_deg, &place.lat_deg);
    return {place.lon_deg, place.lat_deg};
}

/// Gives a raster the heights of `rolling_m`, as `store` encodes them.
inline MadeRaster rolling(MadeRaster raster = {},
                          const std::function<double(double)>& store = std::identity()) {
    const auto to_degrees = transformation(raster.epsg == 0 ? 4326 : raster.epsg, 4326);
    raster.value = [to_degrees, affine = *raster.affine, store](glm::ivec2 pixel, int) {
        Vec2 place = affine.apply(Vec2(pixel) + 0.5);
        to_degrees->Transform(1, &place.x, &place.y);
        return store(rolling_m({place.x, place.y}));
    };
    return raster;
}

template <class T>
std::string refusal_of(const Result<T>& result) {
    if (result) {
        return "accepted";
    }
    EXPECT_EQ(result.error().cause, Error::Cause::input);
    return result.error().message;
}

class WithMadeFiles : public testing::Test {
protected:
    std::filesystem::path path(const std::string& name) const {
        return folder_.path() / name;
    }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        EXPECT_TRUE(write_file(path(name), bytes));
        return path(name);
    }

    std::filesystem::path write(const std::string& name, MadeRaster raster) const {
        const Dataset dataset = dataset_in_memory(raster.size.x, raster.size.y, raster.bands, raster.type);
        std::vector<double> values;
        for (int band = 0; band < raster.bands; ++band) {
            for (int pixel = 0; pixel < raster.size.x * raster.size.y; ++pixel) {
                values.push_back(raster.value({pixel % raster.size.x, pixel / raster.size.x}, band));
            }
        }
        EXPECT_EQ(
            dataset->RasterIO(GF_Write, 0, 0, raster.size.x, raster.size.y, values.data(), raster.size.x,
                              raster.size.y, GDT_Float64, raster.bands, nullptr, 0, 0, 0, nullptr),
            CE_None);
        if (raster.affine) {
            dataset->SetGeoTransform(raster.affine->terms.data());
        }
        if (raster.epsg != 0) {
            const OGRSpatialReference crs = crs_numbered(raster.epsg);
            dataset->SetSpatialRef(&crs);
        }
        raster.finish(*dataset);
        CPLStringList options;
        options.SetNameValue("COMPRESS", name.ends_with(".hfz") ? "YES" : nullptr);
        EXPECT_TRUE(Dataset(
            GetGDALDriverManager()
                ->GetDriverByName(raster.driver)
                ->CreateCopy(path(name).c_str(), dataset.get(), FALSE, options.List(), nullptr, nullptr)))
            << CPLGetLastErrorMsg();
        return path(name);
    }

    /// Each member is a name and its bytes.
    std::filesystem::path zip(const std::string& name,
                              const std::map<std::string, std::string>& members) const {
        void* archive = CPLCreateZip(path(name).c_str(), nullptr);
        for (const auto& [member, bytes] : members) {
            CPLCreateFileInZip(archive, member.c_str(), nullptr);
            CPLWriteFileInZip(archive, bytes.data(), static_cast<int>(bytes.size()));
            CPLCloseFileInZip(archive);
        }
        CPLCloseZip(archive);
        return path(name);
    }

    Result<ImportedElevation> imported(const Paths& files, const GeoBox& area = test_area) const {
        return import_elevation(files, frame, area, 100.0);
    }

    /// The furthest that the heights of `test_area` are from those of `rolling_m`.
    double worst_error_m(const Paths& files) const {
        const Result<ImportedElevation> result = imported(files);
        if (!result) {
            ADD_FAILURE() << result.error().message;
            return std::nan("");
        }
        double worst_m = 0.0;
        for (int row = 0; row < 29; ++row) {
            for (int column = 0; column < 67; ++column) {
                const LonLat place{test_area.south_west.lon_deg + 0.0003 * column,
                                   test_area.south_west.lat_deg + 0.0007 * row};
                const double error_m = result->elevation.height_m(frame.to_site(place)) - rolling_m(place);
                EXPECT_FALSE(std::isnan(error_m));
                worst_m = std::max(worst_m, std::abs(error_m));
            }
        }
        return worst_m;
    }

    const SiteFrame frame{test_area.middle()};

private:
    ScratchFolder folder_;
};

}  // namespace lukao
