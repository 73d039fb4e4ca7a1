#include "lukao/maps/osm_sketch.h"

#include <algorithm>

#include "lukao/import/curves.h"
#include "lukao/import/region.h"
#include "lukao/maps/coast.h"
#include "lukao/maps/osm_tags.h"

namespace lukao {
namespace {

class OsmSketcher {
public:
    OsmSketcher(const OsmExtract& extract, const SiteFrame& frame, const Box& extent)
        : extract_(extract), frame_(frame), extent_(extent) {}

    Sketch take() {
        for (const auto& [id, way] : extract_.ways) {
            if (section_of(way.tags)) {
                for (const OsmId node : way.nodes) {
                    ++road_uses_[node];
                }
            }
        }
        for (const auto& [id, way] : extract_.ways) {
            if (const std::optional<Sketch::Section> section = section_of(way.tags)) {
                add_road(way, *section);
                add_turn_lanes(way);
            } else if (tag(way.tags, "natural") == "coastline") {
                add_coast(way);
            } else if (way.nodes.size() > 3 && way.nodes.front() == way.nodes.back()) {
                add_outlined({id}, way.tags);
            }
        }
        for (const OsmExtract::Multipolygon& multipolygon : extract_.multipolygons) {
            add_outlined(multipolygon.ways, multipolygon.tags);
        }
        for (const OsmExtract::Node& node : extract_.tagged_nodes) {
            add_point(frame_.to_site(node.place), node.tags);
        }
        for (const OsmExtract::Restriction& restriction : extract_.restrictions) {
            add_restriction(restriction);
        }
        std::ranges::move(sea_beside(coasts_, extent_), std::back_inserter(sketch_.areas));
        sketch_.attribution = "© OpenStreetMap contributors, under the ODbL";
        return std::move(sketch_);
    }

private:
    std::optional<Vec2> place_of(OsmId node) const {
        const auto found = extract_.places.find(node);
        return found == extract_.places.end() ? std::nullopt : std::optional(frame_.to_site(found->second));
    }

    /// The map's node if the road ends on it, and otherwise one of its own at the site's edge.
    std::size_t node_at(Vec2 point, std::optional<OsmId> id) {
        const std::size_t index =
            id ? node_indices_.try_emplace(*id, sketch_.nodes.size()).first->second : sketch_.nodes.size();
        if (index == sketch_.nodes.size()) {
            sketch_.nodes.push_back(point);
        }
        return index;
    }

    void add_road(const OsmExtract::Way& way, const Sketch::Section& section) {
        std::vector<OsmId> nodes = way.nodes;
        if (runs_backwards(way.tags)) {
            std::ranges::reverse(nodes);
        }
        const int layer = layer_of(way.tags);
        const Quad site = place(Frame(), extent_);
        Sketch::Road road{.section = section};
        for (std::size_t index = 0; index + 1 < nodes.size(); ++index) {
            const std::optional<Vec2> from = place_of(nodes[index]);
            const std::optional<Vec2> to = place_of(nodes[index + 1]);
            const std::optional<Interval> inside = from && to ? clip({*from, *to}, site) : std::nullopt;
            if (!inside) {
                continue;
            }
            if (road.points.empty()) {
                road.points.push_back({point_at({*from, *to}, inside->from), layer});
                road.from = node_at(road.points[0].at,
                                    inside->from == 0.0 ? std::optional(nodes[index]) : std::nullopt);
            }
            road.points.push_back({point_at({*from, *to}, inside->to), layer});
            const bool leaves = inside->to < 1.0;
            const bool last = index + 2 == nodes.size() || !extract_.places.contains(nodes[index + 2]);
            if (leaves || last || road_uses_[nodes[index + 1]] > 1) {
                road.to =
                    node_at(road.points.back().at, leaves ? std::nullopt : std::optional(nodes[index + 1]));
                sketch_.roads.push_back(road);
                road.points.clear();
            }
        }
    }

    /// Where a way ends, facing out of it.
    std::optional<Pose> end_of_way(const OsmExtract::Way& way, bool last) const {
        if (way.nodes.size() < 2) {
            return std::nullopt;
        }
        const std::optional<Vec2> end = place_of(last ? way.nodes.back() : way.nodes.front());
        const std::optional<Vec2> before = place_of(way.nodes[last ? way.nodes.size() - 2 : 1]);
        return end && before ? std::optional(Pose{*end, yaw_of(*end - *before)}) : std::nullopt;
    }

    void add_turn_lanes(const OsmExtract::Way& way) {
        for (const bool forwards : {true, false}) {
            LaneTurns turns = lane_turns_of(way.tags, forwards);
            if (const std::optional<Pose> end = turns.empty() ? std::nullopt : end_of_way(way, forwards)) {
                sketch_.approaches.push_back({.end = *end, .turns = std::move(turns)});
            }
        }
    }

    void add_restriction(const OsmExtract::Restriction& restriction) {
        const OsmExtract::Way& from = extract_.ways.at(restriction.from);
        for (const bool last : {true, false}) {
            const std::optional<Pose> end = end_of_way(from, last);
            if (end &&
                std::ranges::count(restriction.via, last ? from.nodes.back() : from.nodes.front()) > 0) {
                sketch_.approaches.push_back({.end = *end, .no_turns = forbidden_turns(restriction.tags)});
            }
        }
    }

    void add_coast(const OsmExtract::Way& way) {
        std::vector<Vec2> points;
        for (std::size_t index = 0; index <= way.nodes.size(); ++index) {
            const std::optional<Vec2> point =
                index < way.nodes.size() ? place_of(way.nodes[index]) : std::nullopt;
            if (!point && points.size() > 1) {
                coasts_.emplace_back(points);
            }
            if (!point) {
                points.clear();
            } else if (points.empty() || points.back() != *point) {
                points.push_back(*point);
            }
        }
    }

    /// What some ways enclose. One that lacks nodes is closed across the gap.
    Region enclosed_by(const std::vector<OsmId>& ways) const {
        std::vector<std::vector<Vec2>> lines;
        for (const OsmId id : ways) {
            const auto way = extract_.ways.find(id);
            if (way == extract_.ways.end()) {
                continue;
            }
            std::vector<Vec2>& line = lines.emplace_back();
            for (const OsmId node : way->second.nodes) {
                if (const std::optional<Vec2> point = place_of(node)) {
                    line.push_back(*point);
                }
            }
        }
        return ways.size() == 1 ? Region(lines.front()) : Region::enclosed_by(lines);
    }

    void add_outlined(const std::vector<OsmId>& ways, const OsmTags& tags) {
        constexpr double tolerance_m = 0.3;
        const std::optional<double> height_m = building_height_m(tags);
        const std::optional<AreaKind> kind = area_kind_of(tags);
        if (!height_m && !kind && !is_school(tags)) {
            return;
        }
        const Region whole = enclosed_by(ways).simplified(tolerance_m);
        const Region region = kind ? whole.within(Region(place(Frame(), extent_))) : whole;
        for (std::vector<Ring>& rings : region.pieces()) {
            const Box box = box_round(rings.front());
            const Vec2 middle = (box.low + box.high) / 2.0;
            add_point(middle, tags);
            if (height_m && extent_.contains(middle)) {
                sketch_.buildings.push_back({std::move(rings), *height_m});
            } else if (kind) {
                sketch_.areas.push_back({*kind, std::move(rings)});
            }
        }
    }

    static bool is_school(const OsmTags& tags) {
        return tag(tags, "amenity") == "school" || tag(tags, "amenity") == "kindergarten";
    }

    void add_point(Vec2 at, const OsmTags& tags) {
        if (!extent_.contains(at)) {
            return;
        }
        const std::string_view highway = tag(tags, "highway");
        const std::string_view crossing = tag(tags, "crossing");
        if (highway == "traffic_signals") {
            sketch_.signals.push_back(at);
        } else if (highway == "stop") {
            sketch_.stop_signs.push_back(at);
        } else if (highway == "crossing" && crossing != "unmarked" && crossing != "no") {
            sketch_.crossings.push_back(at);
        } else if (highway == "bus_stop") {
            sketch_.bus_stops.push_back({at, label_of(tags)});
        } else if (is_school(tags)) {
            sketch_.schools.push_back({at, label_of(tags)});
        } else if (tag(tags, "natural") == "tree") {
            sketch_.trees.push_back({at, tree_height_m(tags)});
        }
    }

    const OsmExtract& extract_;
    const SiteFrame& frame_;
    Box extent_;
    Sketch sketch_;
    std::vector<Polyline> coasts_;
    std::unordered_map<OsmId, int> road_uses_;
    std::unordered_map<OsmId, std::size_t> node_indices_;
};

}  // namespace

Sketch sketch_of(const OsmExtract& extract, const SiteFrame& frame, const Box& extent) {
    return OsmSketcher(extract, frame, extent).take();
}

}  // namespace lukao
