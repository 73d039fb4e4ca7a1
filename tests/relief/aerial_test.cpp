#include "lukao/relief/aerial.h"

#include <nlohmann/json.hpp>

#include "relief/made_files.h"

namespace lukao {
namespace {

using testing::HasSubstr;

class Aerial : public WithMadeFiles {
protected:
    /// "red", "green", "blue" or "other", at shares of the width and the height.
    std::string colour_of(const AerialImage& image, Vec2 share) const {
        const Dataset file = open_dataset(write("seen.jpg", image.jpeg), {"JPEG"});
        const glm::ivec2 pixel = share * Vec2{file->GetRasterXSize(), file->GetRasterYSize()};
        std::array<int, 3> rgb{};
        EXPECT_EQ(file->RasterIO(GF_Read, pixel.x, pixel.y, 1, 1, rgb.data(), 1, 1, GDT_Int32, 3, nullptr, 0,
                                 0, 0, nullptr),
                  CE_None);
        const auto bright = [](int value) {
            return value > 190;
        };
        const std::array<const char*, 3> names{"red", "green", "blue"};
        return std::ranges::count_if(rgb, bright) == 1
                   ? names[std::ranges::find_if(rgb, bright) - rgb.begin()]
                   : "other";
    }

    /// Red at the top left, green at the top right and blue below.
    static MadeRaster flag(const char* driver, glm::ivec2 size) {
        return {.driver = driver,
                .type = GDT_Byte,
                .epsg = 0,
                .affine = std::nullopt,
                .size = size,
                .bands = 3,
                .value = [size](glm::ivec2 pixel, int band) {
                    return band == (2 * pixel.y >= size.y ? 2 : 2 * pixel.x / size.x) ? 255.0 : 0.0;
                }};
    }

    const Box extent{Vec2{-300.0}, Vec2{300.0}};
    const KnownDistance half_a_metre_a_pixel{{0.0, 0.0}, {30.0, 40.0}, 25.0};
};

TEST_F(Aerial, AGeoreferencedImageIsCutToTheSiteWithItsMiddleInPlace) {
    const Vec2 meeting{100.0, -60.0};
    for (const int epsg : {32651, 3857}) {
        MadeRaster raster = flag("GTiff", {300, 300});
        raster.epsg = epsg;
        raster.affine =
            Affine::north_up(coordinates_in(epsg, frame.to_geo(meeting)) + Vec2{-600, 600}, Vec2{4});
        const AerialImage image = cut_aerial_image(write("ortho.tif", raster), frame, extent).value();
        EXPECT_EQ(image.size_m, Vec2(600.0));
        EXPECT_EQ(image.centre, Pose{});
        const auto colour_at = [&](Vec2 offset) {
            return colour_of(image, (meeting + offset) * Vec2{1.0, -1.0} / 600.0 + 0.5);
        };
        EXPECT_EQ(colour_at({-12.0, 12.0}), "red");
        EXPECT_EQ(colour_at({12.0, 12.0}), "green");
        EXPECT_EQ(colour_at({0.0, -12.0}), "blue");
    }
}

TEST_F(Aerial, APngIsPlacedByItsWorldFile) {
    write("map.png", flag("PNG", {100, 100}));
    write("map.pgw", "0.00001\n0\n0\n-0.00001\n121.495005\n31.284995\n");
    const AerialImage image = cut_aerial_image(path("map.png"), frame, extent).value();
    EXPECT_LT(glm::distance(image.size_m, Vec2(95.2, 110.9)), 0.2);
    EXPECT_LT(glm::distance(image.centre.position, Vec2(47.6, -55.4)), 0.2);
    EXPECT_THAT(refusal_of(cut_aerial_image(path("map.png"), SiteFrame({7.4, 43.7}), extent)),
                HasSubstr("does not cover the site"));
}

TEST_F(Aerial, AScreenshotIsScaledByOneDistanceAndSaved) {
    const AerialImage image = scale_aerial_image(write("shot.png", flag("PNG", {5000, 50})),
                                                 half_a_metre_a_pixel, {{7.0, 8.0}, 0.5})
                                  .value();
    EXPECT_EQ(image.pixels, glm::ivec2(4096, 41));
    EXPECT_EQ(colour_of(image, {0.9, 0.2}), "green");
    ASSERT_TRUE(save_aerial_image(path(""), image));
    EXPECT_EQ(read_file(path("aerial.jpg")).value(), image.jpeg);
    EXPECT_EQ(nlohmann::json::parse(read_file(path("aerial.json")).value()),
              nlohmann::json::parse(R"({"format": 1, "centre": [7, 8], "size_m": [2500, 25], "yaw": 0.5})"));
    ASSERT_TRUE(remove_aerial_image(path("")));
    EXPECT_FALSE(std::filesystem::exists(path("aerial.jpg")));
}

TEST_F(Aerial, APaletteAndTransparencyAreHonoured) {
    MadeRaster raster = flag("PNG", {60, 60});
    raster.bands = 1;
    raster.value = [](glm::ivec2 pixel, int) {
        return pixel.x < 30 ? 0.0 : 1.0;
    };
    raster.finish = [](GDALDataset& file) {
        const GDALColorEntry blue{0, 0, 255, 255};
        const GDALColorEntry clear_red{255, 0, 0, 0};
        GDALColorTable palette;
        palette.SetColorEntry(0, &blue);
        palette.SetColorEntry(1, &clear_red);
        file.GetRasterBand(1)->SetColorTable(&palette);
    };
    const AerialImage image = scale_aerial_image(write("plan.png", raster), half_a_metre_a_pixel, {}).value();
    EXPECT_EQ(colour_of(image, {0.2, 0.5}), "blue");
    EXPECT_EQ(colour_of(image, {0.8, 0.5}), "other");
}

TEST_F(Aerial, APhonesPhotographIsTurnedUpright) {
    MadeRaster raster = flag("JPEG", {100, 60});
    raster.finish = [](GDALDataset& file) {
        file.SetMetadataItem("EXIF_Orientation", "6");
    };
    const AerialImage image =
        scale_aerial_image(write("photo.jpg", raster), half_a_metre_a_pixel, {}).value();
    EXPECT_EQ(image.size_m, Vec2(30.0, 50.0));
    EXPECT_EQ(colour_of(image, {0.8, 0.2}), "red");
    EXPECT_EQ(colour_of(image, {0.2, 0.2}), "blue");
}

TEST_F(Aerial, BadInputNamesTheRemedy) {
    const std::filesystem::path shot = write("shot.png", flag("PNG", {100, 100}));
    EXPECT_THAT(refusal_of(cut_aerial_image(shot, frame, extent)),
                HasSubstr("give its scale with --distance"));
    EXPECT_THAT(refusal_of(scale_aerial_image(shot, {{0, 0}, {101, 0}, 5.0}, {})),
                HasSubstr("image's 100 x 100"));
    EXPECT_THAT(refusal_of(scale_aerial_image(shot, {{0, 0}, {10, 0}, 5000.0}, {})),
                HasSubstr("past the limits"));
    EXPECT_THAT(refusal_of(cut_aerial_image(write("dem.tif", rolling()), frame, extent)),
                HasSubstr("not colours"));
    for (const std::filesystem::path& whole : {shot, write("shot.jpg", flag("JPEG", {200, 200}))}) {
        const std::string bytes = read_file(whole).value();
        const std::filesystem::path cut = write("cut", bytes.substr(0, bytes.size() * 3 / 4));
        EXPECT_THAT(refusal_of(scale_aerial_image(cut, half_a_metre_a_pixel, {})), HasSubstr("truncated"))
            << whole;
    }
}

}  // namespace
}  // namespace lukao
