#include "lukao/traffic/footways.h"

namespace lukao::traffic {
namespace {

constexpr double behind_kerb_m = 1.8;
constexpr double footway_spacing_m = 0.9;

bool on_pavement(const Network& network, const Atlas& atlas, const Footway& footway, double at_m) {
    constexpr double overhang_m = 0.7;
    std::vector<LanePlace> places;
    const Vec2 point = footway.point(at_m);
    atlas.places_near({point, footway.height_m}, 5.0, places);
    return std::ranges::none_of(places, [&](const LanePlace& place) {
        const double along_m = std::clamp(place.station.along_m, 0.0, atlas.length_m(place.lane));
        return within(point, atlas.point(place.lane, along_m),
                      network.lanes[place.lane].width_m / 2.0 + overhang_m);
    });
}

Interval span_of(const Atlas& atlas, const Footway& footway, LaneId lane, Interval along_m,
                 bool cycles_only) {
    // Half of the widest vehicle and of a pedestrian, and some air. A bend adds the swing of a bus.
    const double bend_m = std::min(1.2, 6.0 * atlas.sharpest(lane, {along_m.from - 5.0, along_m.to + 5.0}));
    const double half_m = cycles_only ? 1.1 : 1.9 + bend_m;
    const double first_m = footway.place_of(atlas.point(lane, along_m.from - 1.0));
    const double last_m = footway.place_of(atlas.point(lane, along_m.to + 1.0));
    // Whoever waits at an end is in nobody's way.
    return {std::max(std::min(first_m, last_m) - half_m, footway.ends_m.from + 0.1),
            std::min(std::max(first_m, last_m) + half_m, footway.ends_m.to - 0.1)};
}

}  // namespace

Rect Footway::strip() const {
    return Rect{point((ends_m.from + ends_m.to) / 2.0), across, {(ends_m.to - ends_m.from) / 2.0, 0.0}}.grown(
        0.4);
}

Footways::Footways(const Network& network, const Atlas& atlas) : spans_m_(network.lanes.size()) {
    for (CrossingId id = 0; id < network.crossings.size(); ++id) {
        const Segment& path = network.crossings[id].path;
        const double length_m = glm::distance(path.from, path.to);
        middles_.push_back({id,
                            path.from,
                            (path.to - path.from) / length_m,
                            {-behind_kerb_m, length_m + behind_kerb_m},
                            network.crossings[id].height_m});
    }
    for (const Footway& centre : middles_) {
        for (const double aside_m : {-footway_spacing_m, footway_spacing_m}) {
            Footway footway = centre;
            footway.origin += left_of(centre.across) * aside_m;
            const bool on_zebra = footway_spacing_m + 0.3 < network.crossings[centre.crossing].width_m / 2.0;
            if (on_zebra && on_pavement(network, atlas, footway, footway.ends_m.from) &&
                on_pavement(network, atlas, footway, footway.ends_m.to) && !meets_another(footway)) {
                ordinary_.push_back(footway);
            }
        }
    }
    for (LaneId id = 0; id < network.lanes.size(); ++id) {
        const Lane& lane = network.lanes[id];
        for (const auto& [crossing, along_m] : lane.crossings) {
            spans_m_[id].push_back(span_of(atlas, middles_[crossing], id, along_m, lane.cycles_only));
        }
    }
}

bool Footways::meets_another(const Footway& footway) const {
    const Rect strip = footway.strip();
    const auto meets = [&](const Footway& other) {
        return separation_m(strip, other.strip()) < 0.0;
    };
    return std::ranges::any_of(middles_, meets) || std::ranges::any_of(ordinary_, meets);
}

}  // namespace lukao::traffic
