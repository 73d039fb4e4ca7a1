#include "lukao/import/carriageway.h"

#include <algorithm>

#include "lukao/import/curves.h"

namespace lukao {
namespace {

/// From a connection's centre line out to an arc that joins its two lanes' right edges. For a right turn that
/// arc is the kerb, and a long vehicle has room to cut the corner.
Region corner_of(const Network& network, const Lane& connection) {
    const Lane& from = network.lanes[connection.previous[0]];
    const Lane& to = network.lanes[connection.next[0]];
    Ring outline =
        path_between(end_of(from.centre, -from.width_m / 2.0), start_of(to.centre, -to.width_m / 2.0), 0.0)
            .points();
    std::ranges::reverse_copy(connection.centre.points(), std::back_inserter(outline));
    return Region(outline);
}

bool is_tight(const Polyline& line) {
    constexpr double tight_m = 8.0;
    return bend_rad(line, {0.0, line.length_m()}) * tight_m > line.length_m() - 2.0;
}

/// Where a car's front wheels run while its rear ones follow a line.
Region swing_of(const Polyline& line) {
    constexpr double wheelbase_m = 2.8;
    constexpr double track_and_margin_m = 2.6;
    std::vector<Vec2> front;
    for (int step = 0; step <= static_cast<int>(line.length_m()) + 1; ++step) {
        front.push_back(Frame(line.pose_at(step)).to_world(Vec2{wheelbase_m, 0.0}));
    }
    return Region::along(line_through(front), track_and_margin_m);
}

/// A deck laps over what it joins, so that no crack opens between them.
Region paving_of(const Lane& lane, const Stretch& stretch) {
    constexpr double lap_m = 0.2;
    const double length_m = lane.centre.length_m();
    if (stretch.along_m.from == 0.0 && stretch.along_m.to == length_m) {
        return Region::along(lane.centre, lane.width_m);
    }
    return Region::along(part_of(lane.centre, {stretch.along_m.from - lap_m, stretch.along_m.to + lap_m}),
                         lane.width_m);
}

}  // namespace

Carriageways carriageways_of(const Layout& layout, const Layering& layering) {
    // Gaps up to twice this wide are paved over, and the noses of islands are rounded to it.
    constexpr double closing_m = 1.2;
    constexpr double tolerance_m = 0.004;
    const Network& network = layout.network;
    std::map<int, std::vector<Region>> parts{{0, {}}};
    for (LaneId id = 0; id < network.lanes.size(); ++id) {
        const Lane& lane = network.lanes[id];
        for (const Stretch& stretch : layering.lanes[id]) {
            parts[stretch.layer].push_back(paving_of(lane, stretch));
        }
        std::vector<Region>& own = parts[layering.lanes[id].front().layer];
        if (lane.connection && lane.connection->turn == Turn::right) {
            own.push_back(corner_of(network, lane));
        }
        if (lane.connection && !lane.cycles_only && is_tight(lane.centre)) {
            own.push_back(swing_of(lane.centre));
        }
    }
    for (const Crossroads& crossroads : layout.crossroads) {
        parts[layering.nodes[crossroads.node_index]].emplace_back(crossroads.outline);
    }
    for (const Crossing& crossing : network.crossings) {
        // Through any median, but not into the kerbs on a bend.
        const Segment& path = crossing.path;
        parts[0].emplace_back(thicken({point_at(path, 0.1), point_at(path, 0.9)}, crossing.width_m));
    }
    Carriageways carriageways;
    for (const auto& [layer, own] : parts) {
        carriageways[layer] =
            Region::union_of(own).grown(closing_m).grown(-closing_m).simplified(tolerance_m);
    }
    return carriageways;
}

}  // namespace lukao
