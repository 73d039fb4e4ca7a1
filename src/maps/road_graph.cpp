#include "lukao/maps/road_graph.h"

#include <algorithm>
#include <numeric>

namespace lukao {
namespace {

/// Sets of nodes, each named by one of them.
class NodeSets {
public:
    explicit NodeSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    }

    std::size_t find(std::size_t node) {
        while (parents_[node] != node) {
            node = parents_[node] = parents_[parents_[node]];
        }
        return node;
    }

    /// The set takes the name of `kept`'s.
    void unite(std::size_t kept, std::size_t other) {
        parents_[find(other)] = find(kept);
    }

private:
    std::vector<std::size_t> parents_;
};

void turn_round(Sketch::Road& road) {
    std::swap(road.from, road.to);
    std::swap(road.section.lanes, road.section.lanes_back);
    std::ranges::reverse(road.points);
    for (std::size_t point = 0; point + 1 < road.points.size(); ++point) {
        road.points[point].layer = road.points[point + 1].layer;
    }
}

/// Empties `second` into `first`, if traffic can flow through their common node and they make no loop.
bool join_at(std::size_t node, Sketch::Road& first, Sketch::Road& second) {
    const bool one_way = first.section.lanes_back == 0;
    if (one_way != (second.section.lanes_back == 0) ||
        (one_way && (first.to == node) == (second.to == node)) ||
        first.from + first.to == second.from + second.to) {
        return false;
    }
    if (one_way && first.to != node) {
        std::swap(first, second);
    }
    if (first.to != node) {
        turn_round(first);
    }
    if (second.from != node) {
        turn_round(second);
    }
    if (second.length_m() > first.length_m()) {
        first.section = second.section;
    }
    first.to = second.to;
    first.points.back().layer = second.points.front().layer;
    first.points.insert(first.points.end(), second.points.begin(), second.points.end());
    second.points.clear();
    return true;
}

void drop_emptied(Sketch& sketch) {
    std::erase_if(sketch.roads, [](const Sketch::Road& road) { return road.points.empty(); });
}

}  // namespace

std::vector<int> degrees_of(const Sketch& sketch) {
    std::vector<int> degrees(sketch.nodes.size());
    for (const Sketch::Road& road : sketch.roads) {
        ++degrees[road.from];
        ++degrees[road.to];
    }
    return degrees;
}

void join_continuations(Sketch& sketch) {
    std::vector<std::vector<std::size_t>> roads_at(sketch.nodes.size());
    for (std::size_t road = 0; road < sketch.roads.size(); ++road) {
        roads_at[sketch.roads[road].from].push_back(road);
        roads_at[sketch.roads[road].to].push_back(road);
    }
    for (std::size_t node = 0; node < roads_at.size(); ++node) {
        if (roads_at[node].size() != 2) {
            continue;
        }
        const std::size_t kept = roads_at[node][0];
        const std::size_t gone = roads_at[node][1];
        if (join_at(node, sketch.roads[kept], sketch.roads[gone])) {
            std::ranges::replace(roads_at[sketch.roads[kept].from], gone, kept);
            std::ranges::replace(roads_at[sketch.roads[kept].to], gone, kept);
        }
    }
    drop_emptied(sketch);
}

void open_loops(Sketch& sketch) {
    constexpr double shortest_loop_m = 100.0;
    std::vector<Sketch::Road> second_halves;
    for (Sketch::Road& road : sketch.roads) {
        if (road.from != road.to) {
            continue;
        }
        if (road.length_m() < shortest_loop_m || road.points.size() < 3) {
            road.points.clear();
            continue;
        }
        const std::size_t middle = road.points.size() / 2;
        Sketch::Road& rest = second_halves.emplace_back(road);
        rest.points.erase(rest.points.begin(), rest.points.begin() + static_cast<std::ptrdiff_t>(middle));
        road.points.resize(middle + 1);
        road.to = rest.from = sketch.nodes.size();
        sketch.nodes.push_back(road.points.back().at);
    }
    drop_emptied(sketch);
    std::ranges::move(second_halves, std::back_inserter(sketch.roads));
}

void drop_scraps(Sketch& sketch) {
    constexpr double smallest_m = 150.0;
    NodeSets groups(sketch.nodes.size());
    for (const Sketch::Road& road : sketch.roads) {
        groups.unite(road.from, road.to);
    }
    std::vector<double> lengths_m(sketch.nodes.size());
    for (const Sketch::Road& road : sketch.roads) {
        lengths_m[groups.find(road.from)] += road.length_m();
    }
    std::erase_if(sketch.roads,
                  [&](const Sketch::Road& road) { return lengths_m[groups.find(road.from)] < smallest_m; });
}

void merge_ends(Sketch& sketch, const std::vector<std::size_t>& roads, bool drop_if_too_wide) {
    constexpr double widest_junction_m = 48.0;
    std::vector<Box> extents(sketch.nodes.size());
    for (const Sketch::Road& road : sketch.roads) {
        extents[road.from].include(road.points.front().at);
        extents[road.to].include(road.points.back().at);
    }
    NodeSets junctions(sketch.nodes.size());
    for (const std::size_t index : roads) {
        Sketch::Road& road = sketch.roads[index];
        const std::size_t kept = junctions.find(road.from);
        const std::size_t other = junctions.find(road.to);
        Box both = extents[kept];
        both.include(extents[other].low);
        both.include(extents[other].high);
        const bool fits = glm::distance(both.low, both.high) <= widest_junction_m;
        if (fits) {
            junctions.unite(kept, other);
            extents[kept] = both;
            sketch.nodes[kept] = (both.low + both.high) / 2.0;
        }
        if (fits || drop_if_too_wide) {
            road.points.clear();
        }
    }
    drop_emptied(sketch);
    for (Sketch::Road& road : sketch.roads) {
        road.from = junctions.find(road.from);
        road.to = junctions.find(road.to);
    }
}

}  // namespace lukao
