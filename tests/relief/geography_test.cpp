#include "lukao/relief/geography.h"

#include <geodesic.h>
#include <rapidcheck.h>

#include "relief/made_files.h"

namespace lukao {
namespace {

using testing::HasSubstr;

TEST(SiteFrame, KeepsDistancesAndGoesBothWaysAnywhereOnEarth) {
    geod_geodesic earth{};
    geod_init(&earth, 6378137.0, 1.0 / 298.257223563);
    EXPECT_TRUE(rc::check([&] {
        const auto any = [](int reach) {
            return 1.0 * *rc::gen::resize(100, rc::gen::inRange(-reach, reach));
        };
        const SiteFrame frame({any(179), any(75)});
        const Vec2 from{any(20'000), any(20'000)};
        const Vec2 to{any(20'000), any(20'000)};
        const LonLat a = frame.to_geo(from);
        const LonLat b = frame.to_geo(to);
        double true_m = 0.0;
        geod_inverse(&earth, a.lat_deg, a.lon_deg, b.lat_deg, b.lon_deg, &true_m, nullptr, nullptr);
        RC_ASSERT(std::abs(glm::distance(from, to) - true_m) <= 5e-6 * true_m);
        RC_ASSERT(glm::distance(frame.to_site(a), from) < 1e-6);
    }));
}

TEST(SiteFrame, HasEastAndNorthForItsAxes) {
    const SiteFrame frame({-84.7, -10.0});
    EXPECT_LT(glm::length(frame.to_site(LonLat{-84.7, -10.0})), 1e-6);
    EXPECT_LT(glm::distance(frame.to_site(LonLat{-84.699, -10.0}), Vec2(109.64, 0.0)), 0.01);
    EXPECT_LT(glm::distance(frame.to_site(LonLat{-84.7, -9.999}), Vec2(0.0, 110.61)), 0.01);
}

TEST(GeoBox, IsReadAsPeopleTypeIt) {
    for (const char* text :
         {"-1.5,42.5,1.75,43", " -1.5, 42.5, 1.75, 43 ", "-1.5，42.5，1.75，43", "[-1.5 42.5 1.75 43]"}) {
        EXPECT_EQ(parse_geo_box(text).value().text(), "-1.5000,42.5000,1.7500,43.0000") << text;
    }
}

TEST(GeoBox, NamesWhatIsWrong) {
    for (const char* text : {"", "1,2,3", "1,2,3,4,5", "1,2,3,north", "nan,1,2,3", "1,5;42,5;1,7;43,0"}) {
        EXPECT_THAT(refusal_of(parse_geo_box(text)), HasSubstr("four numbers")) << text;
    }
    EXPECT_THAT(refusal_of(parse_geo_box("31.28,121.49,31.29,121.5")),
                HasSubstr("swapped; try 121.4900,31.2800,121.5000,31.2900"));
    EXPECT_THAT(refusal_of(parse_geo_box("356000,3462000,357000,3463000")), HasSubstr("in degrees"));
    EXPECT_THAT(refusal_of(parse_geo_box("7.43,43.73,7.41,43.74")), HasSubstr("west less than east"));
    EXPECT_THAT(refusal_of(check_site_area({{7.0, 43.0}, {8.0, 44.0}})), HasSubstr("the limit is 20 km"));
    EXPECT_THAT(refusal_of(check_site_area({{7.0, 43.0}, {7.0001, 43.01}})), HasSubstr("too small"));
}

}  // namespace
}  // namespace lukao
