#include "lukao/import/layering.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/curves.h"
#include "lukao/site/grid_index.h"

namespace lukao {
namespace {

/// A road's middle, carried on to its nodes if it stops short of them, and how far along that the road
/// begins.
std::pair<Polyline, double> line_between_nodes(const StreetPlan& plan, const StreetPlan::Road& road) {
    std::vector<Vec2> points{plan.nodes[road.from].at};
    std::ranges::copy(road.centre.points(), std::back_inserter(points));
    points.push_back(plan.nodes[road.to].at);
    return {line_through(points), glm::distance(points[0], points[1])};
}

constexpr double junction_margin_m = 3.0;

double half_width_of(const StreetPlan::Road& road) {
    const double lanes = road.lanes_back > 0 ? std::max(road.lanes, road.lanes_back) : road.lanes / 2.0;
    return lanes * road.lane_width_m + road.median_m / 2.0 + (road.cycle_lanes ? cycle_lane_width_m : 0.0);
}

/// In a skew junction, the ways between other roads can sweep over the first metres of a bridge or a tunnel,
/// which must not rise or sink until it is clear of them.
void keep_clear_of(const Lane& way, const StreetPlan::Road& road, bool at_start, Interval& open_m) {
    constexpr double swing_m = 1.0;
    const double reach_m = half_width_of(road) + way.width_m / 2.0 + swing_m;
    const double middle_m = road.centre.length_m() / 2.0;
    for (const Vec2 point : way.centre.points()) {
        const Station place = road.centre.locate(point);
        if (std::abs(place.left_m) > reach_m || (place.along_m < middle_m) != at_start) {
            continue;
        }
        if (at_start) {
            open_m.from = std::max(open_m.from, place.along_m + junction_margin_m);
        } else {
            open_m.to = std::min(open_m.to, place.along_m - junction_margin_m);
        }
    }
}

void keep_spans_clear_of_junctions(const StreetPlan& plan, const Layout& layout,
                                   std::vector<Interval>& open_m) {
    for (std::size_t junction = 0; junction < layout.crossroads.size(); ++junction) {
        const Crossroads& crossroads = layout.crossroads[junction];
        for (const Arm& arm : crossroads.arms) {
            const std::size_t index = layout.road_of[arm.in ? *arm.in : *arm.out];
            const StreetPlan::Road& road = plan.roads[index];
            if (road.spans.empty()) {
                continue;
            }
            for (const LaneId way : layout.network.junctions[junction].connections) {
                keep_clear_of(layout.network.lanes[way], road, road.from == crossroads.node_index,
                              open_m[index]);
            }
        }
    }
}

/// For each road, the part that is clear of its junctions.
std::vector<Interval> open_parts(const StreetPlan& plan, const Layout& layout) {
    std::vector<Interval> parts_m;
    parts_m.reserve(plan.roads.size());
    for (const StreetPlan::Road& road : plan.roads) {
        parts_m.push_back({0.0, road.centre.length_m()});
    }
    for (const Lane& lane : layout.network.lanes) {
        if (lane.connection) {
            continue;
        }
        const std::size_t road = layout.road_of[lane.street];
        const double one_m = plan.roads[road].centre.locate(lane.centre.points().front()).along_m;
        const double other_m = plan.roads[road].centre.locate(lane.centre.points().back()).along_m;
        parts_m[road] = {std::max(parts_m[road].from, std::min(one_m, other_m) + junction_margin_m),
                         std::min(parts_m[road].to, std::max(one_m, other_m) - junction_margin_m)};
    }
    keep_spans_clear_of_junctions(plan, layout, parts_m);
    return parts_m;
}

int planned_layer_at(const StreetPlan::Road& road, double along_m) {
    // A road's length changes a little as its bends are rounded.
    constexpr double slack_m = 0.5;
    const double on_road_m = std::clamp(along_m, 0.0, road.centre.length_m());
    const auto span = std::ranges::find_if(road.spans, [&](const StreetPlan::Span& each) {
        return on_road_m > each.along_m.from - slack_m && on_road_m < each.along_m.to + slack_m;
    });
    return span == road.spans.end() ? 0 : span->layer;
}

void add_levels(const StreetPlan& plan, std::size_t index, Interval open_m, std::vector<RoadLevel>& levels) {
    const StreetPlan::Road& road = plan.roads[index];
    const auto [line, lead_m] = line_between_nodes(plan, road);
    const double half_width_m = half_width_of(road);
    // How far the paving of a junction that the road stops short of reaches along the line, at each end.
    const Interval junction_m{2.0 * lead_m, 2.0 * (line.length_m() - lead_m - road.centre.length_m())};
    const int steps = 2 + static_cast<int>(std::max(0.0, line.length_m() / level_spacing_m - 1.0));
    for (int step = 0; step < steps; ++step) {
        const double on_line_m = line.length_m() * (step + 0.5) / steps;
        const double along_m = on_line_m - lead_m;
        const Pose pose = line.pose_at(on_line_m);
        // At a junction the paving spreads out between the roads.
        const double spread_m =
            std::max({0.0, junction_m.from - on_line_m, junction_m.to - (line.length_m() - on_line_m)}) / 2.0;
        RoadLevel level{pose.position, direction(pose.yaw_rad), half_width_m + spread_m, index, along_m};
        if (step == 0 || step + 1 == steps || along_m < open_m.from || along_m > open_m.to) {
            const bool first_half =
                step == 0 || (step + 1 < steps && 2.0 * along_m < open_m.from + open_m.to);
            level.node = first_half ? road.from : road.to;
        }
        level.planned_layer = planned_layer_at(road, along_m);
        levels.push_back(level);
    }
}

/// That of most of each node's roads where they leave it, if most are bridges, or most tunnels.
std::vector<int> layers_of_nodes(const StreetPlan& plan, const std::vector<Interval>& open_m) {
    std::vector<std::vector<int>> arms(plan.nodes.size());
    for (std::size_t index = 0; index < plan.roads.size(); ++index) {
        const StreetPlan::Road& road = plan.roads[index];
        arms[road.from].push_back(planned_layer_at(road, open_m[index].from));
        arms[road.to].push_back(planned_layer_at(road, open_m[index].to));
    }
    std::vector<int> layers;
    for (std::vector<int>& own : arms) {
        std::ranges::sort(own);
        const int lower = own.empty() ? 0 : own[(own.size() - 1) / 2];
        const int upper = own.empty() ? 0 : own[own.size() / 2];
        layers.push_back(std::clamp(0, lower, upper));
    }
    return layers;
}

Quad paving_at(const RoadLevel& level) {
    // A junction's corners reach beyond its roads.
    const double half_width_m = level.half_width_m + (level.node ? 3.0 : -0.1);
    const Vec2 half = level.heading * (level_spacing_m / 2.0);
    return thicken({level.at - half, level.at + half}, 2.0 * half_width_m);
}

/// Whether two levels are near each other on one road, or in a junction that both roads run into.
bool are_joined(const StreetPlan& plan, const RoadLevel& one, const RoadLevel& other) {
    constexpr double shortest_loop_m = 60.0;
    const auto ends_at = [&](const RoadLevel& level, std::optional<std::size_t> node) {
        const StreetPlan::Road& road = plan.roads[level.road];
        return (node == road.from && level.along_m < shortest_loop_m) ||
               (node == road.to && level.along_m > road.centre.length_m() - shortest_loop_m);
    };
    return (one.road == other.road && std::abs(one.along_m - other.along_m) < shortest_loop_m) ||
           ends_at(one, other.node) || ends_at(other, one.node);
}

std::vector<std::pair<std::size_t, std::size_t>> find_crossings(const StreetPlan& plan,
                                                                const std::vector<RoadLevel>& levels) {
    constexpr double cell_m = 16.0;
    std::vector<Box> extents;
    extents.reserve(levels.size());
    for (const RoadLevel& level : levels) {
        extents.push_back(bounds(paving_at(level)));
    }
    const GridIndex index(extents, cell_m);
    std::vector<std::pair<std::size_t, std::size_t>> crossings;
    for (std::size_t one = 0; one < levels.size(); ++one) {
        if (levels[one].layer == 0) {
            continue;
        }
        for (const std::size_t other : index.meeting(extents[one])) {
            const bool above = levels[one].layer > levels[other].layer;
            // Two spans find each other twice.
            if ((above || levels[other].layer == 0) && !are_joined(plan, levels[one], levels[other]) &&
                overlap_depth(paving_at(levels[one]), paving_at(levels[other])) > 0.0) {
                crossings.push_back(above ? std::pair(one, other) : std::pair(other, one));
            }
        }
    }
    return crossings;
}

/// Carries the layer of each level that crosses a road, or lies in a junction, on along its road.
void add_ramps(Layering& layering) {
    // Enough to climb over a road at the steepest grade.
    constexpr std::size_t ramp_levels = 18;
    std::vector<RoadLevel>& levels = layering.levels;
    std::vector<bool> fixed(levels.size());
    for (const auto& [upper, lower] : layering.crossings) {
        fixed[upper] = true;
        fixed[lower] = true;
    }
    const auto carry_on = [&](std::size_t start, std::ptrdiff_t way) {
        // Every road begins and ends at a node, so this never leaves the road.
        std::size_t next = start + way;
        for (std::size_t taken = 0; taken < ramp_levels && next < levels.size(); ++taken, next += way) {
            const bool free = levels[next].layer == 0 || levels[next].layer == levels[start].layer;
            if (levels[next].node || fixed[next] || !free) {
                break;
            }
            levels[next].layer = levels[start].layer;
        }
    };
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (levels[level].layer != 0 && (fixed[level] || levels[level].node)) {
            carry_on(level, 1);
            carry_on(level, -1);
        }
    }
}

std::vector<Seam> find_seams(const std::vector<RoadLevel>& levels) {
    std::vector<Seam> seams;
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const RoadLevel& before = levels[level - 1];
        const RoadLevel& after = levels[level];
        if (before.road == after.road && before.layer != after.layer) {
            const Vec2 middle = (before.at + after.at) / 2.0;
            const Vec2 half = left_of(after.heading) * after.half_width_m;
            seams.push_back({level, {middle - half, middle + half}});
        }
    }
    return seams;
}

std::vector<Stretch> stretches_of(const Lane& lane, const StreetPlan::Road& road, bool backwards,
                                  std::span<const Seam> seams, const Layering& layering) {
    const double length_m = lane.centre.length_m();
    std::vector<Stretch> stretches{{{0.0, length_m}, layering.nodes[backwards ? road.to : road.from]}};
    for (std::size_t count = 0; count < seams.size(); ++count) {
        const Seam& seam = seams[backwards ? seams.size() - 1 - count : count];
        const double along_m = std::clamp(lane.centre.locate(point_at(seam.across, 0.5)).along_m,
                                          stretches.back().along_m.from, length_m);
        stretches.back().along_m.to = along_m;
        stretches.push_back({{along_m, length_m}, layering.levels[seam.level - (backwards ? 1 : 0)].layer});
    }
    return stretches;
}

void layer_lanes(const StreetPlan& plan, const Layout& layout, Layering& layering) {
    for (const Lane& lane : layout.network.lanes) {
        if (lane.connection) {
            const int layer = layering.nodes[layout.crossroads[lane.connection->junction].node_index];
            layering.lanes.push_back({{{0.0, lane.centre.length_m()}, layer}});
            continue;
        }
        const std::size_t road = layout.road_of[lane.street];
        const auto seams = std::ranges::equal_range(
            layering.seams, road, {}, [&](const Seam& seam) { return layering.levels[seam.level].road; });
        const bool backwards = layout.network.streets[lane.street].id.starts_with('-');
        layering.lanes.push_back(
            stretches_of(lane, plan.roads[road], backwards, {seams.begin(), seams.end()}, layering));
    }
}

}  // namespace

Layering layer_roads(const StreetPlan& plan, const Layout& layout) {
    const std::vector<Interval> open_m = open_parts(plan, layout);
    Layering layering{.nodes = layers_of_nodes(plan, open_m)};
    for (std::size_t road = 0; road < plan.roads.size(); ++road) {
        add_levels(plan, road, open_m[road], layering.levels);
    }
    for (RoadLevel& level : layering.levels) {
        level.layer = level.node ? layering.nodes[*level.node] : level.planned_layer;
    }
    layering.crossings = find_crossings(plan, layering.levels);
    add_ramps(layering);
    layering.seams = find_seams(layering.levels);
    layer_lanes(plan, layout, layering);
    return layering;
}

}  // namespace lukao
