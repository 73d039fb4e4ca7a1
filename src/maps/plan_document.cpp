#include "lukao/maps/plan_document.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "lukao/maps/road_graph.h"

namespace lukao {
namespace {

using Json = nlohmann::json;

/// No map is more exact than this, and the file stays readable.
double to_decimetre(double metres) {
    return std::round(metres * 10.0) / 10.0;
}

Json point_json(Vec2 point) {
    return {to_decimetre(point.x), to_decimetre(point.y)};
}

std::string node_id(std::size_t node) {
    return fmt::format("n{}", node);
}

void add_profile(const Sketch::Road& road, Json& entry) {
    double along_m = 0.0;
    int layer = 0;
    const bool level = std::ranges::all_of(
        road.points, [](const Sketch::Point& point) { return point.height_m.value_or(0.0) < 0.05; });
    for (std::size_t index = 0; index < road.points.size(); ++index) {
        const Sketch::Point& point = road.points[index];
        along_m += index > 0 ? glm::distance(road.points[index - 1].at, point.at) : 0.0;
        if (!level) {
            entry["heights_m"].push_back(point_json({along_m, point.height_m.value_or(0.0)}));
        }
        if (layer != 0) {
            entry["span"].back()["to_m"] = to_decimetre(along_m);
        }
        if (point.layer != layer && point.layer != 0 && index + 1 < road.points.size()) {
            entry["span"].push_back({{"from_m", to_decimetre(along_m)}, {"layer", point.layer}});
        }
        layer = point.layer;
    }
}

Json turns_json(const std::set<Turn>& turns) {
    Json list = Json::array();
    for (const Turn turn : turns) {
        list.push_back(name_of(turn));
    }
    return list;
}

/// A map's road often gains lanes before a junction, where a plan's cannot. Their arrows are shared out.
Json lane_turns_json(const LaneTurns& turns, std::size_t lanes) {
    std::vector<std::set<Turn>> shared(lanes);
    for (std::size_t lane = 0; lane < turns.size(); ++lane) {
        const std::size_t nearest = (2 * lane + 1) * lanes / (2 * turns.size());
        shared[nearest].insert(turns[lane].begin(), turns[lane].end());
    }
    Json list = Json::array();
    std::ranges::transform(shared, std::back_inserter(list), turns_json);
    return list;
}

void add_turns(const Sketch& sketch, const Sketch::Road& road, bool backwards, Json& entry) {
    constexpr double same_place_m = 3.0;
    constexpr double same_way = 0.7;
    const std::string side = backwards ? "_back" : "";
    const auto lanes = static_cast<std::size_t>(backwards ? road.section.lanes_back : road.section.lanes);
    const Vec2 end = (backwards ? road.points.front() : road.points.back()).at;
    const Vec2 heading = glm::normalize(end - road.points[backwards ? 1 : road.points.size() - 2].at);
    std::set<Turn> forbidden;
    for (const Sketch::Approach& approach : sketch.approaches) {
        if (lanes == 0 || glm::distance(approach.end.position, end) > same_place_m ||
            glm::dot(direction(approach.end.yaw_rad), heading) < same_way) {
            continue;
        }
        forbidden.insert(approach.no_turns.begin(), approach.no_turns.end());
        // A single lane's arrows tell of the junction's other roads no better than the map itself does.
        if (lanes > 1 && approach.turns.size() >= lanes) {
            entry["turns" + side] = lane_turns_json(approach.turns, lanes);
        }
    }
    if (!forbidden.empty()) {
        entry["no_turns" + side] = turns_json(forbidden);
    }
}

Json road_json(const Sketch& sketch, std::size_t index) {
    const Sketch::Road& road = sketch.roads[index];
    const Sketch::Section& section = road.section;
    Json entry{{"id", fmt::format("r{}", index)},
               {"from", node_id(road.from)},
               {"to", node_id(road.to)},
               {"traced", true},
               {"lanes", section.lanes},
               {"lanes_back", section.lanes_back},
               {"lane_width_m", section.lane_width_m},
               {"limit_kmh", section.limit_kmh},
               {"rank", section.rank}};
    for (const Sketch::Point& point : road.points) {
        entry["via"].push_back(point_json(point.at));
    }
    if (!section.centre_line && section.lanes_back > 0) {
        entry["centre_line"] = name_of(Boundary::none);
    }
    if (section.cycle_lanes) {
        entry["cycle_lanes"] = true;
    }
    add_turns(sketch, road, false, entry);
    add_turns(sketch, road, true, entry);
    add_profile(road, entry);
    return entry;
}

/// Null if the outer ring has no size once it is rounded.
Json outlined_json(const std::vector<Ring>& rings, const std::string& holes_key) {
    Json entry;
    for (const Ring& ring : rings) {
        Json corners = Json::array();
        for (const Vec2 corner : ring) {
            const Json point = point_json(corner);
            if (corners.empty() || (point != corners.back() && point != corners.front())) {
                corners.push_back(point);
            }
        }
        if (corners.size() >= 3) {
            (entry.is_null() ? entry["outline"] : entry[holes_key].emplace_back()) = std::move(corners);
        } else if (entry.is_null()) {
            break;
        }
    }
    return entry;
}

void add_features(const std::vector<StreetPlan::Feature>& features, const std::string& key, Json& document) {
    for (const StreetPlan::Feature& feature : features) {
        document[key].push_back({{"at", point_json(feature.at)},
                                 {"label", {{"zh", feature.label.zh}, {"en", feature.label.en}}}});
    }
}

void add_nodes(const Sketch& sketch, Json& document) {
    constexpr double sign_reach_m = 30.0;
    constexpr double corner_radius_m = 7.0;
    std::vector<Json> nodes;
    nodes.reserve(sketch.nodes.size());
    for (const Vec2 at : sketch.nodes) {
        nodes.push_back(
            {{"id", node_id(nodes.size())}, {"at", point_json(at)}, {"corner_radius_m", corner_radius_m}});
    }
    for (const auto& [places, control] :
         {std::pair(&sketch.stop_signs, Control::stop), std::pair(&sketch.signals, Control::signals)}) {
        for (const Vec2 at : *places) {
            if (const std::optional<std::size_t> node = junction_near(sketch, at, sign_reach_m)) {
                nodes[*node]["control"] = name_of(control);
            }
        }
    }
    for (const Vec2 at : sketch.crossings) {
        if (const std::optional<std::size_t> node = junction_near(sketch, at, junction_crossing_m)) {
            nodes[*node]["crossings"] = true;
        } else {
            document["crossing"].push_back({{"at", point_json(at)}});
        }
    }
    const std::vector<int> degrees = degrees_of(sketch);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (degrees[node] > 0) {
            document["node"].push_back(std::move(nodes[node]));
        }
    }
}

void add_scenery(const Sketch& sketch, Json& document) {
    for (const Sketch::Building& building : sketch.buildings) {
        if (Json entry = outlined_json(building.rings, "courtyards"); !entry.is_null()) {
            entry["height_m"] = to_decimetre(building.height_m);
            document["building"].push_back(std::move(entry));
        }
    }
    for (const StreetPlan::Area& area : sketch.areas) {
        if (Json entry = outlined_json(area.rings, "holes"); !entry.is_null()) {
            entry["kind"] = name_of(area.kind);
            document["area"].push_back(std::move(entry));
        }
    }
    for (const StreetPlan::Tree& tree : sketch.trees) {
        document["tree"].push_back({{"at", point_json(tree.at)}, {"height_m", tree.height_m}});
    }
}

}  // namespace

std::optional<std::size_t> junction_near(const Sketch& sketch, Vec2 point, double reach_m) {
    const std::vector<int> degrees = degrees_of(sketch);
    std::optional<std::size_t> nearest;
    for (const Sketch::Road& road : sketch.roads) {
        for (const auto& [node, end] :
             {std::pair(road.from, road.points.front().at), std::pair(road.to, road.points.back().at)}) {
            const double gap_m = glm::distance(end, point);
            if (degrees[node] > 2 && gap_m < reach_m) {
                reach_m = gap_m;
                nearest = node;
            }
        }
    }
    return nearest;
}

Json plan_document(const Sketch& sketch) {
    Json document{{"format", 1}};
    if (!sketch.attribution.empty()) {
        document["attribution"] = sketch.attribution;
    }
    add_nodes(sketch, document);
    for (std::size_t road = 0; road < sketch.roads.size(); ++road) {
        document["road"].push_back(road_json(sketch, road));
    }
    add_features(sketch.schools, "school", document);
    add_features(sketch.bus_stops, "bus_stop", document);
    add_scenery(sketch, document);
    return document;
}

}  // namespace lukao
