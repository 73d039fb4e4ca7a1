#include "lukao/maps/osm_tags.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lukao {
namespace {

struct RoadClass {
    std::string_view highway;
    Sketch::Section usual;
};

constexpr std::array<RoadClass, 10> road_classes{{
    {"motorway", {2, 0, 3.5, 80, 7, true}},
    {"trunk", {2, 2, 3.5, 60, 6, true}},
    {"primary", {1, 1, 3.5, 50, 5, true}},
    {"secondary", {1, 1, 3.5, 50, 4, true}},
    {"tertiary", {1, 1, 3.25, 40, 3, true}},
    {"unclassified", {1, 1, 3.1, 40, 2, false}},
    {"residential", {1, 1, 3.1, 30, 2, false}},
    {"road", {1, 1, 3.1, 30, 2, false}},
    {"living_street", {1, 1, 3.0, 20, 1, false}},
    {"service", {1, 1, 3.0, 30, 0, false}},
}};

bool is_one_of(std::string_view value, std::initializer_list<std::string_view> choices) {
    return std::ranges::count(choices, value) > 0;
}

bool is_set(const OsmTags& tags, std::string_view key) {
    return !is_one_of(tag(tags, key), {"", "no"});
}

/// The number that a value begins with, as in "12 m".
std::optional<double> number_in(const OsmTags& tags, std::string_view key, double low, double high) {
    const std::string_view value = tag(tags, key);
    double number = 0.0;
    const bool read = std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc();
    return read && number >= low && number <= high ? std::optional(number) : std::nullopt;
}

bool is_one_way(const OsmTags& tags) {
    const std::string_view one_way = tag(tags, "oneway");
    const bool implied =
        tag(tags, "highway") == "motorway" || is_one_of(tag(tags, "junction"), {"roundabout", "circular"});
    return is_one_of(one_way, {"yes", "1", "true", "-1"}) || (implied && one_way != "no");
}

void count_lanes(const OsmTags& tags, Sketch::Section& section) {
    constexpr double most = 6.0;
    const auto lanes_or = [&](std::string_view key, int fallback) {
        return static_cast<int>(number_in(tags, key, 1.0, most).value_or(fallback));
    };
    if (is_one_way(tags)) {
        section.lanes = lanes_or("lanes", section.lanes);
        section.lanes_back = 0;
        // A single lane between kerbs leaves room to swing.
        section.lane_width_m = section.lanes == 1 ? 4.0 : section.lane_width_m;
        return;
    }
    const auto both_ways =
        static_cast<int>(number_in(tags, "lanes", 1.0, 2.0 * most).value_or(2 * section.lanes));
    section.lanes = lanes_or("lanes:forward", std::max(1, both_ways / 2));
    section.lanes_back = lanes_or("lanes:backward", std::max(1, both_ways / 2));
    section.centre_line = section.lanes + section.lanes_back > 2 ||
                          (section.centre_line && both_ways > 1 && tag(tags, "lane_markings") != "no");
}

/// One lane's arrows, such as "through;right". A bend that a map calls slight may count as straight on here.
std::vector<Turn> turns_in(std::string_view arrows) {
    std::vector<Turn> turns;
    const auto has = [&](std::string_view word) {
        return arrows.find(word) != std::string_view::npos;
    };
    const bool merging = has("merge_to");
    if (has("left") && !merging) {
        turns.push_back(Turn::left);
    }
    if (has("right") && !merging) {
        turns.push_back(Turn::right);
    }
    if (has("reverse")) {
        turns.push_back(Turn::u_turn);
    }
    if (has("through") || has("slight") || turns.empty()) {
        turns.push_back(Turn::straight);
    }
    return turns;
}

}  // namespace

std::string_view tag(const OsmTags& tags, std::string_view key) {
    const auto found = tags.find(key);
    return found == tags.end() ? std::string_view() : found->second;
}

std::optional<Sketch::Section> section_of(const OsmTags& tags) {
    constexpr std::string_view link = "_link";
    constexpr double kmh_per_mph = 1.609344;
    std::string_view highway = tag(tags, "highway");
    const bool is_link = highway.ends_with(link);
    highway.remove_suffix(is_link ? link.size() : 0);
    const auto* const found = std::ranges::find(road_classes, highway, &RoadClass::highway);
    if (found == road_classes.end() || is_set(tags, "area")) {
        return std::nullopt;
    }
    Sketch::Section section = found->usual;
    if (is_link) {
        section.lanes = 1;
        section.rank = 2;
    }
    count_lanes(tags, section);
    if (const auto limit = number_in(tags, "maxspeed", 5.0, 200.0)) {
        const double limit_kmh = *limit * (tag(tags, "maxspeed").ends_with("mph") ? kmh_per_mph : 1.0);
        section.limit_kmh = std::clamp(5 * static_cast<int>(std::lround(limit_kmh / 5.0)), 20, 120);
    }
    // Those already on a roundabout go first.
    section.rank += tag(tags, "junction") == "roundabout" ? 10 : 0;
    section.cycle_lanes = tag(tags, "cycleway") == "lane" || tag(tags, "cycleway:both") == "lane";
    return section;
}

bool runs_backwards(const OsmTags& tags) {
    return tag(tags, "oneway") == "-1";
}

int layer_of(const OsmTags& tags) {
    const auto layer = static_cast<int>(number_in(tags, "layer", -5.0, 5.0).value_or(0.0));
    if (is_set(tags, "bridge")) {
        return std::max(layer, 1);
    }
    const bool underground = (is_set(tags, "tunnel") && tag(tags, "tunnel") != "building_passage") ||
                             tag(tags, "location") == "underground";
    return underground ? std::min(layer, -1) : 0;
}

LaneTurns lane_turns_of(const OsmTags& tags, bool forwards) {
    std::string_view lanes = tag(tags, forwards ? "turn:lanes:forward" : "turn:lanes:backward");
    if (lanes.empty() && is_one_way(tags) && forwards != runs_backwards(tags)) {
        lanes = tag(tags, "turn:lanes");
    }
    // The map lists them from the left.
    LaneTurns turns;
    for (std::size_t start = 0; start <= lanes.size() && !lanes.empty();) {
        const std::size_t end = std::min(lanes.find('|', start), lanes.size());
        turns.insert(turns.begin(), turns_in(lanes.substr(start, end - start)));
        start = end + 1;
    }
    return turns;
}

std::vector<Turn> forbidden_turns(const OsmTags& tags) {
    constexpr std::array<std::string_view, 4> names{"straight_on", "left_turn", "right_turn", "u_turn"};
    const std::string_view rule =
        tag(tags, tags.contains("restriction") ? "restriction" : "restriction:motorcar");
    const bool named =
        std::ranges::any_of(names, [&](std::string_view name) { return rule.ends_with(name); });
    std::vector<Turn> turns;
    if (named && tag(tags, "except").find("motorcar") == std::string_view::npos) {
        for (std::size_t turn = 0; turn < names.size(); ++turn) {
            if (rule.ends_with(names[turn]) != rule.starts_with("only_")) {
                turns.push_back(static_cast<Turn>(turn));
            }
        }
    }
    return turns;
}

std::optional<double> building_height_m(const OsmTags& tags) {
    constexpr double storey_m = 3.2;
    if (!is_set(tags, "building") || tag(tags, "building") == "roof" ||
        tag(tags, "location") == "underground") {
        return std::nullopt;
    }
    const bool low =
        is_one_of(tag(tags, "building"), {"garage", "garages", "shed", "hut", "kiosk", "service"});
    const double storeys = number_in(tags, "building:levels", 1.0, 200.0).value_or(low ? 1.0 : 3.0);
    return number_in(tags, "height", 2.0, 700.0).value_or(storeys * storey_m);
}

double tree_height_m(const OsmTags& tags) {
    return number_in(tags, "height", 2.0, 60.0).value_or(8.0);
}

std::optional<AreaKind> area_kind_of(const OsmTags& tags) {
    if (tag(tags, "natural") == "water" || tag(tags, "waterway") == "riverbank" ||
        is_one_of(tag(tags, "landuse"), {"reservoir", "basin"})) {
        return AreaKind::water;
    }
    if (tag(tags, "natural") == "wood" || tag(tags, "landuse") == "forest") {
        return AreaKind::wood;
    }
    return std::nullopt;
}

Text label_of(const OsmTags& tags) {
    const auto name_in = [&](std::string_view key) {
        return std::string(tag(tags, tags.contains(key) ? key : "name"));
    };
    return {name_in("name:zh"), name_in("name:en")};
}

}  // namespace lukao
