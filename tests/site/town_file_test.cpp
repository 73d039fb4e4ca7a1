#include "lukao/site/town_file.h"

#include <gmock/gmock.h>

#include "lukao/files/file.h"
#include "lukao/math/hash.h"
#include "lukao/math/random.h"
#include "lukao/site/grid_index.h"
#include "support/built_in.h"

namespace lukao {
namespace {

using testing::HasSubstr;

const std::string& built_in_town_bytes() {
    static const std::string bytes = must(read_file(resource_folder() / "content/sites/built-in/town.dat"));
    return bytes;
}

/// Small enough to decode hundreds of times.
Town bare_town() {
    Town bare = must(decode_town(built_in_town_bytes()));
    bare.ground = {};
    bare.kerbs.clear();
    bare.props.resize(60);
    return bare;
}

std::string refusal_of(std::string_view bytes) {
    const Result<Town> decoded = decode_town(bytes);
    return decoded ? "accepted" : decoded.error().message;
}

}  // namespace

TEST(TownFile, ReadingAndWritingChangesNothing) {
    EXPECT_TRUE(encode_town(must(decode_town(built_in_town_bytes()))) == built_in_town_bytes());
}

TEST(TownFile, AWrongOneIsRefusedWithItsCause) {
    std::string bytes = encode_town(bare_town());
    EXPECT_THAT(refusal_of(""), HasSubstr("is not a town file"));
    EXPECT_THAT(refusal_of(bytes.substr(0, bytes.size() / 2)), HasSubstr("damaged or cut short"));
    EXPECT_THAT(refusal_of(bytes + '\0'), HasSubstr("damaged or cut short"));
    bytes[bytes.find('\n') + 1] = 9;
    EXPECT_THAT(refusal_of(bytes), HasSubstr("has format 9, but this Lukao reads format 2"));
}

TEST(TownFile, AnIdThatRefersToNothingIsRefused) {
    const Town whole = bare_town();
    const auto refusal_after = [&](auto change) {
        Town changed = whole;
        change(changed);
        return refusal_of(encode_town(changed));
    };
    EXPECT_THAT(refusal_after([](Town& each) { each.network.lanes[3].next = {9999}; }), HasSubstr("lane 3"));
    EXPECT_THAT(refusal_after([](Town& each) { each.network.streets[2].lanes.clear(); }),
                HasSubstr("street 2"));
    EXPECT_THAT(refusal_after([](Town& each) { each.network.junctions[0].signals.reset(); }),
                HasSubstr("crossing"));
    EXPECT_THAT(refusal_after([](Town& each) { each.road_items[5].step = 99; }), HasSubstr("item 5"));
    EXPECT_THAT(refusal_after([](Town& each) { each.routes[1].streets[1] = each.routes[1].streets[4]; }),
                HasSubstr("route 1"));
    EXPECT_THAT(refusal_after([](Town& each) { each.ground.facets.emplace_back(); }),
                HasSubstr("ground facet 0"));
}

TEST(TownFile, AChangedByteIsRefusedOrHarmlessEvenUnderARightChecksum) {
    const std::string whole = encode_town(bare_town());
    const std::size_t checksum_at = whole.find('\n') + 2;
    const std::size_t body_at = checksum_at + 16;
    Random random(5);
    int refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::string bytes = whole;
        bytes[body_at + random.below(static_cast<std::uint32_t>(bytes.size() - body_at))] =
            static_cast<char>(random.next());
        Hash hash;
        hash.add(std::string_view(bytes).substr(body_at));
        refused += decode_town(bytes.replace(checksum_at, 16, fmt::format("{:016x}", hash.value()))) ? 0 : 1;
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 200);
}

TEST(GridIndex, FindsEveryBoxThatASearchOfAllWould) {
    Random random(11);
    const auto any_box = [&] {
        const Vec2 low{random.uniform(-100.0, 100.0), random.uniform(-40.0, 40.0)};
        return Box{low, low + Vec2{random.exponential(8.0), random.exponential(8.0)}};
    };
    std::vector<Box> boxes(80);
    std::ranges::generate(boxes, any_box);
    const GridIndex index(boxes, 7.0);
    for (int trial = 0; trial < 300; ++trial) {
        const Box wanted = any_box().grown(3.0);
        const std::vector<std::uint32_t> meeting = index.meeting(wanted);
        for (std::uint32_t box = 0; box < boxes.size(); ++box) {
            ASSERT_TRUE(!boxes[box].meets(wanted) || std::ranges::count(meeting, box) == 1);
            ASSERT_TRUE(!boxes[box].contains(wanted.low) ||
                        std::ranges::count(index.at(wanted.low), box) == 1);
        }
    }
    EXPECT_TRUE(GridIndex().at({0.0, 0.0}).empty());
}

}  // namespace lukao
