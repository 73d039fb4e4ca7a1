#include <sys/inotify.h>
#include <unistd.h>

#include "lukao/relief/aerial.h"
#include "relief/made_files.h"

namespace lukao {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using BadFiles = WithMadeFiles;

/// Notices whether anything opens a file.
class OpenWatch {
public:
    explicit OpenWatch(const std::filesystem::path& file) {
        EXPECT_GE(inotify_add_watch(events_, file.c_str(), IN_OPEN), 0);
    }

    OpenWatch(const OpenWatch&) = delete;
    OpenWatch& operator=(const OpenWatch&) = delete;

    ~OpenWatch() {
        close(events_);
    }

    bool was_opened() const {
        std::array<char, 4096> buffer{};
        return read(events_, buffer.data(), buffer.size()) > 0;
    }

private:
    int events_ = inotify_init1(IN_NONBLOCK);
};

TEST_F(BadFiles, ATruncatedFileIsRefusedWhereverItStops) {
    const std::string tiff = read_file(write("a.tif", rolling())).value();
    for (const auto& whole : {path("a.tif"), write("a.asc", rolling({.driver = "AAIGrid"})),
                              write("a.hf2", rolling({.driver = "HF2"})),
                              write("a.hfz", rolling({.driver = "HF2"})), zip("a.zip", {{"a.tif", tiff}})}) {
        const std::string bytes = read_file(whole).value();
        for (const std::size_t percent : {1, 10, 50, 95}) {
            const std::string name = fmt::format("cut-{}{}", percent, whole.extension().string());
            EXPECT_THAT(refusal_of(imported({write(name, bytes.substr(0, bytes.size() * percent / 100))})),
                        AllOf(HasSubstr(name), HasSubstr("truncated"), HasSubstr("download it again")));
        }
    }
}

TEST_F(BadFiles, AWrongFileIsNamedForWhatItIs) {
    const auto refusal = [&](const std::filesystem::path& file) {
        return refusal_of(imported({file}));
    };
    EXPECT_THAT(refusal(path("absent.tif")), HasSubstr("absent.tif: No such file"));
    EXPECT_THAT(refusal(path("")), HasSubstr("a folder"));
    EXPECT_THAT(refusal(write("empty.tif", "")), HasSubstr("is empty"));
    EXPECT_THAT(refusal(write("login.tif", "<!DOCTYPE html><title>Sign in</title>")),
                HasSubstr("a web page"));
    EXPECT_THAT(refusal(write("map.osm", "<?xml version='1.0'?><osm/>")), HasSubstr("this is not elevation"));
    EXPECT_THAT(refusal(zip("notes.zip", {{"notes.txt", "Hello"}})), HasSubstr("the archive holds no .tif"));
    EXPECT_THAT(refusal(write("photo.tif", rolling({.type = GDT_Byte, .bands = 3}))), HasSubstr("a picture"));
    MadeRaster adrift = rolling({.epsg = 0});
    adrift.affine.reset();
    EXPECT_THAT(refusal(write("adrift.tif", adrift)), HasSubstr("does not say where it lies"));
}

TEST_F(BadFiles, AnAreaThatIsNotCoveredNamesTheRemedy) {
    const Paths files{write("monaco.tif", rolling({.affine = Affine::north_up({7.4, 43.76}, Vec2{0.001})}))};
    const auto refusal = [&](const GeoBox& area) {
        return refusal_of(import_elevation(files, SiteFrame(area.middle()), area, 100.0));
    };
    EXPECT_THAT(refusal({{-84.71, -10.46}, {-84.70, -10.45}}),
                AllOf(HasSubstr("does not cover the area"),
                      HasSubstr("lies in 7.4000,43.7000,7.4600,43.7600"), HasSubstr("tile S11W085)")));
    EXPECT_THAT(refusal({{43.73, 7.41}, {43.74, 7.43}}),
                HasSubstr("swapped; try 7.4100,43.7300,7.4300,43.7400"));
    EXPECT_THAT(refusal({{7.45, 43.73}, {7.47, 43.74}}), HasSubstr("does not cover 50% of the area"));
    EXPECT_THAT(refusal({{7.0, 43.0}, {8.0, 44.0}}), HasSubstr("too large"));
    EXPECT_EQ(refusal({{7.43, 43.73}, {7.4603, 43.74}}), "accepted");
}

TEST_F(BadFiles, CannotMakeAnotherFileBeRead) {
    const std::string other = write("other.tif", rolling({.type = GDT_Byte}));
    const std::string other_bytes = read_file(other).value();
    const OpenWatch watch(other);

    const std::string mosaic = fmt::format(R"(<VRTDataset rasterXSize="60" rasterYSize="60">
        <GeoTransform>121.47, 0.001, 0, 31.31, 0, -0.001</GeoTransform><VRTRasterBand dataType="Byte" band="1">
        <SimpleSource><SourceFilename>{}</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>)",
                                           other);
    EXPECT_THAT(refusal_of(imported({write("virtual.tif", mosaic)})), HasSubstr("this is not elevation"));
    EXPECT_THAT(refusal_of(imported({zip("virtual.zip", {{"a.tif", mosaic}})})),
                HasSubstr("this is not elevation"));
    EXPECT_THAT(refusal_of(imported({"GTIFF_DIR:1:" + other})), HasSubstr("No such file"));
    EXPECT_THAT(refusal_of(imported({"/vsisubfile/0," + other})), HasSubstr("No such file"));
    EXPECT_THAT(refusal_of(imported({zip("climb.zip", {{"../other.tif", other_bytes}})})),
                HasSubstr("climb.zip: "));

    // It is large enough to be shrunk, which is when GDAL would turn to an overview.
    const auto name_an_overview = [&](GDALDataset& file) {
        file.SetMetadataItem("OVERVIEW_FILE", other.c_str(), "OVERVIEWS");
    };
    write("wide.tif", {.type = GDT_Byte,
                       .affine = Affine::north_up({121.49, 31.286}, {1e-6, 1e-5}),
                       .size = {9000, 30},
                       .value = [](glm::ivec2, int) { return 9.0; },
                       .finish = name_an_overview});
    write("wide.tif.aux.xml", fmt::format(R"(<PAMDataset><Metadata domain="OVERVIEWS">
        <MDI key="OVERVIEW_FILE">{}</MDI></Metadata></PAMDataset>)",
                                          other));
    EXPECT_EQ(refusal_of(imported({path("wide.tif")}, {{121.491, 31.28575}, {121.498, 31.28595}})),
              "accepted");
    EXPECT_EQ(refusal_of(scale_aerial_image(path("wide.tif"), {{0, 0}, {100, 0}, 10.0}, {})), "accepted");

    write("grid.asc", rolling({.driver = "AAIGrid"}));
    write("grid.prj",
          fmt::format(R"(GEOGCS["x",DATUM["x",SPHEROID["x",6378137,298.25],EXTENSION["PROJ4_GRIDS","{}"]],
        PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]])",
                      other));
    EXPECT_THAT(refusal_of(imported({path("grid.asc")})), HasSubstr("refers to another file"));

    EXPECT_FALSE(watch.was_opened());
    EXPECT_TRUE(imported({other}));
    EXPECT_TRUE(watch.was_opened());
}

}  // namespace
}  // namespace lukao
