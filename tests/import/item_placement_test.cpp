#include "lukao/import/item_placement.h"

#include <gmock/gmock.h>

#include "lukao/import/curves.h"
#include "lukao/import/route_search.h"
#include "support/built_in.h"

namespace lukao {
namespace {

const Site& built_in_town() {
    return built_in_content()->site;
}

bool holds_late(Interval item_m, Interval feature_m) {
    return feature_m.from > (item_m.from + item_m.to) / 2.0 - 0.01 && feature_m.to < item_m.to + 0.01;
}

/// What docs/sites.md promises of each kind, stated afresh. `next` is the route's following street.
bool lies_well(const RoadItem& item, const Street& street, std::optional<StreetId> next) {
    const Network& network = built_in_town().network;
    const Lane& lane = network.lanes[street.lanes[0]];
    const double length_m = item.along_m.to - item.along_m.from + 0.01;
    const bool any_lane_will_do = std::ranges::all_of(
        street.lanes, [&](LaneId each) { return next && network.connection_to(each, *next).has_value(); });
    const bool room_to_change = lane.left_boundary == Boundary::dashed && lane.left &&
                                item.along_m.to + (any_lane_will_do ? 0.0 : 100.0) <= lane.solid_from_m;
    const auto has_zone = [&](ZoneKind kind) {
        return std::ranges::any_of(street.zones, [&](const Zone& zone) {
            return zone.kind == kind && holds_late(item.along_m, zone.along_m);
        });
    };
    switch (item.kind) {
        case ItemKind::walk_round:
        case ItemKind::night_lights:
        case ItemKind::moving_off:
            return lane.right_boundary == Boundary::kerb && item.along_m.from >= 115.0;
        case ItemKind::pull_over:
            return lane.right_boundary == Boundary::kerb && length_m >= 150.0;
        case ItemKind::straight:
            return length_m >= 120.0 && bend_rad(lane.centre, item.along_m) < 0.02;
        case ItemKind::gear_changes:
            return length_m >= 200.0 && lane.speed_limit_mps >= 50.0 / 3.6;
        case ItemKind::lane_change:
            return length_m >= 100.0 && room_to_change;
        case ItemKind::overtaking:
            return length_m >= 200.0 && room_to_change;
        case ItemKind::meeting:
            return lane.left_boundary == Boundary::none && street.oncoming;
        case ItemKind::school_zone:
            return has_zone(ZoneKind::school);
        case ItemKind::bus_stop:
            return has_zone(ZoneKind::bus_stop);
        case ItemKind::crossing:
            return std::ranges::any_of(lane.crossings, [&](const LaneCrossing& each) {
                return holds_late(item.along_m, each.along_m);
            });
        default:
            return next && length_m >= 50.0 && std::abs(item.along_m.to - lane.centre.length_m()) < 0.01;
    }
}

void expect_a_whole_test(std::span<const StreetId> streets, std::span<const RoadItem> items) {
    EXPECT_THAT(missing_kinds(items), testing::IsEmpty());
    EXPECT_EQ(items[0].kind, ItemKind::walk_round);
    EXPECT_EQ(items[1].kind, ItemKind::night_lights);
    EXPECT_EQ(items[2].kind, ItemKind::moving_off);
    EXPECT_EQ(items.back().kind, ItemKind::pull_over);
    for (const RoadItem& item : items) {
        const auto next =
            item.step + 1 < streets.size() ? std::optional(streets[item.step + 1]) : std::nullopt;
        const Street& street = built_in_town().network.streets[streets[item.step]];
        EXPECT_TRUE(lies_well(item, street, next)) << name_of(item.kind) << " on " << street.id;
    }
}

}  // namespace

TEST(ItemPlacement, EachBuiltInRouteIsAWholeTestWithTimeForEveryPrompt) {
    ASSERT_EQ(built_in_town().routes.size(), 3U);
    for (const RoadRoute& route : built_in_town().routes) {
        const std::vector<RoadItem> items = items_of(route, built_in_town().road_items);
        EXPECT_GT(route.length_m, 3150.0);
        expect_a_whole_test(route.streets, items);
        for (std::size_t index = 3; index < items.size(); ++index) {
            const RoadItem& before = items[index - 1];
            const bool same_street = before.step == items[index].step;
            EXPECT_LE(items[index].step, before.step + 1);
            EXPECT_GT(items[index].along_m.from - (same_street ? before.along_m.to : 0.0), 24.9)
                << route.id << ' ' << index;
        }
    }
}

TEST(RouteSearch, FindsAWholeTestUnlikeTheOthers) {
    const Site& site = built_in_town();
    const std::vector<StreetId> streets = must(find_route(site.network, site.routes));
    StreetSurvey survey(site.network);
    const Placement placed = must(place_items(survey, streets));
    expect_a_whole_test(streets, placed.items);
    EXPECT_GT(placed.length_m, 3150.0);
    EXPECT_LT(placed.length_m, 4000.0);
    for (const RoadRoute& other : site.routes) {
        EXPECT_NE(other.streets.front(), streets.front());
    }
}

}  // namespace lukao
