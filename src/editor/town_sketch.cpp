#include <algorithm>
#include <set>

#include "lukao/editor/sketch.h"

namespace lukao {
namespace {

using nlohmann::json;

json sketch_lane(const Network& network, const Lane& lane) {
    std::set<std::string_view> turns;
    for (const LaneId way : lane.next) {
        if (!network.lanes[way].cycles_only) {
            turns.insert(name_of(network.lanes[way].connection->turn));
        }
    }
    // Far enough from the stop line for its arrows.
    const Pose arrows =
        lane.centre.pose_at(std::max(lane.centre.length_m() - 7.0, lane.centre.length_m() / 2.0));
    return {
        {"centre", sketch_line(lane.centre.points())},
        {"width_m", lane.width_m},
        {"turns", turns},
        {"arrows", {{"at", sketch_line({&arrows.position, 1})}, {"yaw_deg", to_degrees(arrows.yaw_rad)}}}};
}

json sketch_part(const Lane& lane, Interval along_m) {
    constexpr double step_m = 4.0;
    const int steps = 1 + static_cast<int>((along_m.to - along_m.from) / step_m);
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(
            lane.centre.pose_at(along_m.from + (along_m.to - along_m.from) * step / steps).position);
    }
    return {{"centre", sketch_line(points)}, {"width_m", lane.width_m}};
}

json sketch_street(const Network& network, const Street& street) {
    json lanes = json::array();
    std::set<std::string> next;
    for (const LaneId id : street.lanes) {
        lanes.push_back(sketch_lane(network, network.lanes[id]));
        for (const LaneId way : network.lanes[id].next) {
            if (!network.lanes[way].cycles_only) {
                next.insert(network.streets[network.lanes[network.lanes[way].next[0]].street].id);
            }
        }
    }
    return {{"id", street.id},
            {"length_m", network.lanes[street.lanes[0]].centre.length_m()},
            {"lanes", lanes},
            {"next", next}};
}

json sketch_road_item(const Town& town, const RoadItem& item) {
    constexpr int pieces = 12;
    const Street& street = town.network.streets[town.routes[item.route].streets[item.step]];
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double along_m = item.along_m.from + (item.along_m.to - item.along_m.from) * piece / pieces;
        points.push_back(town.network.lanes[street.lanes[0]].centre.pose_at(along_m).position);
    }
    return {{"kind", name_of(item.kind)}, {"line", sketch_line(points)}};
}

json sketch_route(const Town& town, const RoadRoute& route) {
    json items = json::array();
    for (const std::size_t item : route.items) {
        items.push_back(sketch_road_item(town, town.road_items[item]));
    }
    return {{"id", route.id}, {"length_m", route.length_m}, {"items", items}};
}

void add_sketched_props(const std::vector<Prop>& props, json& sketch) {
    std::vector<Vec2> trees;
    for (const Prop& prop : props) {
        if (prop.kind == PropKind::tree) {
            trees.push_back(prop.pose.position);
        } else if (prop.kind == PropKind::building && prop.footprint.empty()) {
            sketch["invented_buildings"].push_back(sketch_line(box_of(prop)));
        }
    }
    sketch["trees"] = sketch_line(trees);
}

}  // namespace

json sketch_town(const Town& town) {
    json sketch;
    for (const char* list : {"kerbs", "aloft", "streets", "crossings", "routes", "invented_buildings"}) {
        sketch[list] = json::array();
    }
    for (const Ring& kerb : town.kerbs) {
        sketch["kerbs"].push_back(sketch_line(kerb));
    }
    for (const Lane& lane : town.network.lanes) {
        for (const Interval& along_m : lane.aloft_m) {
            sketch["aloft"].push_back(sketch_part(lane, along_m));
        }
    }
    for (const Street& street : town.network.streets) {
        sketch["streets"].push_back(sketch_street(town.network, street));
    }
    for (const Crossing& crossing : town.network.crossings) {
        sketch["crossings"].push_back(sketch_line(std::array{crossing.path.from, crossing.path.to}));
    }
    for (const RoadRoute& route : town.routes) {
        sketch["routes"].push_back(sketch_route(town, route));
    }
    add_sketched_props(town.props, sketch);
    return sketch;
}

}  // namespace lukao
