#include <nlohmann/json.hpp>

#include "relief/made_files.h"
#include "support/program.h"

namespace lukao {
namespace {

using testing::HasSubstr;

/// Each test has bare terrain in the folder "site".
class SiteCommands : public WithMadeFiles {
protected:
    void SetUp() override {
        answer({"import", "--out", "site", "--dem", write("land.tif", rolling()), "--bbox",
                "121.49,31.28,121.50,31.29"});
    }

    nlohmann::json answer(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), LUKAO_IMPORTER);
        arguments.emplace_back("--json");
        Program program(path(""), arguments);
        EXPECT_EQ(program.exit_status(), 0) << program.errors();
        return nlohmann::json::parse(program.output());
    }

    std::string complaint(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), LUKAO_IMPORTER);
        Program program(path(""), arguments);
        EXPECT_EQ(program.exit_status(), 2);
        return program.errors();
    }
};

TEST_F(SiteCommands, HeightIsTheSourcesAndAPlaceOutsideIsRefused) {
    EXPECT_NEAR(answer({"height", "site", "--lon", "121.4931", "--lat", "31.2877"})["height_m"].get<double>(),
                rolling_m({121.4931, 31.2877}), 0.2);
    EXPECT_THAT(complaint({"height", "site", "--lon", "31.2877", "--lat", "121.4931"}), HasSubstr("swapped"));
    EXPECT_THAT(complaint({"height", "site", "--lon", "10", "--lat", "10"}), HasSubstr("outside the site"));
}

TEST_F(SiteCommands, TerrainWritesAHeightMapOfTheSizeAskedFor) {
    const nlohmann::json scales = answer({"terrain", "site", "--out", "land.r16", "--size", "127"});
    EXPECT_EQ(std::filesystem::file_size(path("land.r16")), 2U * 127 * 127);
    EXPECT_GT(scales["height_min_m"], 99.0);
    EXPECT_LT(scales["height_max_m"], 161.0);
    EXPECT_THAT(complaint({"terrain", "site", "--out", "land.r16", "--size", "100"}), HasSubstr("127, 253"));
    EXPECT_THAT(complaint({"terrain", "site", "--out", "land.bmp"}), HasSubstr("must end in .r16"));
}

TEST_F(SiteCommands, AerialScalesAScreenshotAndTakesItAway) {
    write("shot.png", {.driver = "PNG",
                       .type = GDT_Byte,
                       .epsg = 0,
                       .affine = std::nullopt,
                       .size = {200, 100},
                       .bands = 3,
                       .value = [](glm::ivec2 pixel, int) {
                           return pixel.x;
                       }});
    EXPECT_THAT(complaint({"aerial", "site", "shot.png"}), HasSubstr("--distance"));
    answer({"aerial", "site", "shot.png", "--distance", "0,0,100,0,250"});
    EXPECT_EQ(nlohmann::json::parse(read_file(path("site/aerial.json")).value())["size_m"],
              nlohmann::json({500, 250}));
    answer({"aerial", "site", "--remove"});
    EXPECT_FALSE(std::filesystem::exists(path("site/aerial.jpg")));
}

}  // namespace
}  // namespace lukao
