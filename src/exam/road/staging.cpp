#include "lukao/exam/road/staging.h"

#include "lukao/exam/road_exam.h"

namespace lukao {
namespace {

std::optional<Staging> oncoming_car(const Network& network, const Street& street, const Interval& along_m) {
    if (!street.oncoming) {
        return std::nullopt;
    }
    const Polyline& own = network.lanes[street.lanes.front()].centre;
    const LaneId against = network.streets[*street.oncoming].lanes.back();
    const auto opposite_m = [&](double own_m) {
        return network.lanes[against].centre.locate(own.pose_at(own_m).position).along_m;
    };
    return Staging{Staging::Role::oncoming_car, against, opposite_m((along_m.from + along_m.to) / 2.0),
                   opposite_m(along_m.from)};
}

}  // namespace

std::optional<Staging> staging_for(const Site& site, const RoadItem& item) {
    // Far enough in for the learner to signal and pull out, and near enough to leave room for coming back.
    constexpr double slow_car_in_m = 25.0;
    const Street& street = street_of(site, item);
    const LaneId lane = street.lanes.front();
    const Interval feature_m = feature_of(site, item);
    switch (item.kind) {
        case ItemKind::overtaking:
            return Staging{Staging::Role::slow_car, lane, item.along_m.from + slow_car_in_m, item.along_m.to};
        case ItemKind::crossing:
            return Staging{Staging::Role::pedestrian, lane, item.along_m.from, item.along_m.to};
        case ItemKind::bus_stop:
            return Staging{Staging::Role::bus, lane, (feature_m.from + feature_m.to) / 2.0, item.along_m.to};
        case ItemKind::meeting:
            return oncoming_car(site.network, street, item.along_m);
        default:
            return std::nullopt;
    }
}

}  // namespace lukao
