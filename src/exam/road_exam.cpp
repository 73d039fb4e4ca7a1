#include "lukao/exam/road_exam.h"

#include <algorithm>

namespace lukao {
namespace {

constexpr double parked_gap_m = 0.25;
/// An item is practised from this far before it, where the street is long enough.
constexpr double run_up_m = 60.0;

/// The lane from which to practise an item: the rightmost that suits it.
const Lane& practice_lane(const Site& site, const RoadItem& item) {
    const std::vector<LaneId>& lanes = street_of(site, item).lanes;
    const auto suits = [&](LaneId lane) {
        return !at_junction(item.kind) ||
               site.network.connection_to(lane, site.routes[item.route].streets[item.step + 1]);
    };
    return site.network.lanes[*std::ranges::find_if(lanes, suits)];
}

}  // namespace

RoadStart road_start(const Site& site, const RoadExam& exam, const CarShape& shape) {
    const RoadItem& item = site.road_items[exam.item.value_or(site.routes[exam.route].items.front())];
    const Lane& lane = practice_lane(site, item);
    if (!while_parked(item.kind)) {
        const double along_m = std::max(item.along_m.from - run_up_m, shape.length_m);
        return {lane.centre.pose_at(along_m), Readiness::running, lane.height_m(along_m)};
    }
    const double left_m = parked_gap_m + (shape.width_m - lane.width_m) / 2.0;
    return {lane.centre.pose_at(item.along_m.from, left_m),
            item.kind == ItemKind::walk_round ? Readiness::empty : Readiness::running,
            lane.height_m(item.along_m.from)};
}

bool while_parked(ItemKind kind) {
    return kind == ItemKind::walk_round || kind == ItemKind::night_lights || kind == ItemKind::moving_off;
}

bool at_junction(ItemKind kind) {
    return kind == ItemKind::junction_straight || indicator_for(kind) != Indicator::off;
}

Indicator indicator_for(ItemKind kind) {
    if (kind == ItemKind::junction_left || kind == ItemKind::u_turn) {
        return Indicator::left;
    }
    return kind == ItemKind::junction_right ? Indicator::right : Indicator::off;
}

const Street& street_of(const Site& site, const RoadItem& item) {
    return site.network.streets[site.routes[item.route].streets[item.step]];
}

Interval feature_of(const Site& site, const RoadItem& item) {
    const Street& street = street_of(site, item);
    const auto overlaps = [&](const Interval& along_m) {
        return along_m.to > item.along_m.from && along_m.from < item.along_m.to;
    };
    for (const LaneCrossing& crossing : site.network.lanes[street.lanes.front()].crossings) {
        if (item.kind == ItemKind::crossing && overlaps(crossing.along_m)) {
            return crossing.along_m;
        }
    }
    for (const Zone& zone : street.zones) {
        const ItemKind kind = zone.kind == ZoneKind::school ? ItemKind::school_zone : ItemKind::bus_stop;
        if (item.kind == kind && overlaps(zone.along_m)) {
            return zone.along_m;
        }
    }
    return item.along_m;
}

}  // namespace lukao
