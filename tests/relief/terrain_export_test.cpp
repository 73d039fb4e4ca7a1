#include "lukao/relief/terrain_export.h"

#include "relief/made_files.h"

namespace lukao {
namespace {

class TerrainExport : public WithMadeFiles {
protected:
    const TerrainToExport terrain{.height_m = [this](Vec2 point) { return rolling_m(frame.to_geo(point)); },
                                  .extent = {{-1100.0, -1200.0}, {1000.0, 1300.0}},
                                  .frame = frame};
};

std::vector<std::uint16_t> levels_in(const std::string& raw16) {
    std::vector<std::uint16_t> levels;
    for (std::size_t at = 0; at < raw16.size(); at += 2) {
        levels.push_back(static_cast<std::uint16_t>(static_cast<std::uint8_t>(raw16[at]) +
                                                    256 * static_cast<std::uint8_t>(raw16[at + 1])));
    }
    return levels;
}

TEST_F(TerrainExport, UnrealsScaleValuesGiveTrueHeightsInTruePlaces) {
    const Landscape landscape = export_landscape(terrain, 127, LandscapeFormat::raw16).value();
    const std::vector<std::uint16_t> levels = levels_in(landscape.bytes);
    ASSERT_EQ(levels.size(), 127 * 127);
    EXPECT_EQ(std::ranges::min(levels), 0);
    EXPECT_EQ(std::ranges::max(levels), 65535);
    for (const glm::ivec2 sample : {glm::ivec2{0, 0}, {126, 126}, {17, 90}}) {
        const Vec2 point = Vec2{-1100.0, 1300.0} + Vec2{sample.x, -sample.y} * Vec2(landscape.scale) / 100.0;
        const double z_cm = (levels[sample.y * 127 + sample.x] - 32768.0) / 128.0 * landscape.scale.z +
                            landscape.location_z_cm;
        EXPECT_NEAR(z_cm / 100.0, terrain.height_m(point), 0.001);
    }
}

TEST_F(TerrainExport, ThePngHoldsTheSameSixteenBits) {
    const Dataset png =
        open_dataset(write("a.png", export_landscape(terrain, 127, LandscapeFormat::png)->bytes), {"PNG"});
    std::vector<std::uint16_t> levels(std::size_t{127} * 127);
    ASSERT_EQ(png->GetRasterBand(1)->RasterIO(GF_Read, 0, 0, 127, 127, levels.data(), 127, 127, GDT_UInt16, 0,
                                              0, nullptr),
              CE_None);
    EXPECT_EQ(levels, levels_in(export_landscape(terrain, 127, LandscapeFormat::raw16)->bytes));
}

TEST_F(TerrainExport, AnHfzImportsAgainInItsPlace) {
    EXPECT_LT(worst_error_m({write("a.hfz", export_hfz(terrain, 127).value())}), 0.03);
}

TEST_F(TerrainExport, LevelGroundWithNoPlaceExportsToo) {
    const TerrainToExport level{.height_m = [](Vec2) { return 4.0; },
                                .extent = {Vec2{0.0}, Vec2{300.0, 200.0}}};
    EXPECT_GT(export_landscape(level, 127, LandscapeFormat::raw16)->scale.z, 0.0);
    const Paths files{write("level.hfz", export_hfz(level, 127).value())};
    const GeoBox area = area_of_elevation(files).value();
    const Elevation again = import_elevation(files, SiteFrame(area.middle()), area, 0.0).value().elevation;
    EXPECT_EQ(again.height_m({140.0, 90.0}), 4.0);
    EXPECT_NEAR(again.extent().high.x, 150.0, 3.0);
    EXPECT_EQ(fitting_landscape_size(level.extent), 253);
    EXPECT_EQ(fitting_landscape_size({Vec2{0.0}, Vec2{20'000.0}}), 2017);
}

}  // namespace
}  // namespace lukao
