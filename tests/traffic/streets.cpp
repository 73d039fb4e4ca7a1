#include "traffic/streets.h"

#include <algorithm>
#include <cmath>

#include "lukao/math/random.h"

namespace lukao {
namespace {

Pose end_pose(const Lane& lane) {
    return lane.centre.pose_at(lane.centre.length_m());
}

Polyline curve_between(const Pose& from, const Pose& to) {
    constexpr int pieces = 16;
    const double pull_m = 0.39 * glm::distance(from.position, to.position);
    const Vec2 first = from.position + direction(from.yaw_rad) * pull_m;
    const Vec2 second = to.position - direction(to.yaw_rad) * pull_m;
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const double u = 1.0 - t;
        points.push_back(from.position * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) +
                         to.position * (t * t * t));
    }
    return Polyline(points);
}

std::optional<Interval> stretch_near(const Polyline& line, const Polyline& other) {
    std::optional<Interval> stretch;
    for (int along_m = 0; along_m <= line.length_m(); ++along_m) {
        const Vec2 point = line.pose_at(along_m).position;
        const double other_m = std::clamp(other.locate(point).along_m, 0.0, other.length_m());
        if (glm::distance(point, other.pose_at(other_m).position) < 2.0) {
            stretch = Interval{stretch ? stretch->from : along_m, along_m + 0.0};
        }
    }
    return stretch;
}

bool gives_way_to(const Lane& own, const Lane& other) {
    const auto rank = [](const Lane& lane) {
        return std::pair{lane.connection->gives_way, lane.connection->turn};
    };
    if (rank(own) != rank(other)) {
        return rank(own) > rank(other);
    }
    return cross(direction(own.centre.pose_at(0.0).yaw_rad), direction(other.centre.pose_at(0.0).yaw_rad)) >
           0.0;
}

/// Alternate arms go together: 20 s of green, 3 of amber and 2 of red for all.
SignalPlan two_phases(double offset_s) {
    using enum Aspect;
    return {{{20.0, {green, red}},
             {3.0, {amber, red}},
             {2.0, {red, red}},
             {20.0, {red, green}},
             {3.0, {red, amber}},
             {2.0, {red, red}}},
            offset_s};
}

}  // namespace

std::size_t Streets::node(Vec2 at, Control control, double radius_m) {
    nodes_.push_back({at, control, radius_m});
    return nodes_.size() - 1;
}

StreetId Streets::road(const Road& road) {
    const auto forwards = static_cast<StreetId>(network_.streets.size());
    add_street(road, road.from, road.to);
    add_street(road, road.to, road.from);
    return forwards;
}

void Streets::add_street(const Road& road, std::size_t from, std::size_t to) {
    const auto id = static_cast<StreetId>(network_.streets.size());
    const Vec2 ahead = glm::normalize(nodes_[to].at - nodes_[from].at);
    Street& street = network_.streets.emplace_back();
    street.oncoming = id ^ 1U;
    for (int index = 0; index < road.lanes; ++index) {
        const Vec2 aside = left_of(ahead) * (index + 0.5 - road.lanes) * road.width_m;
        const auto lane_id = static_cast<LaneId>(network_.lanes.size());
        const bool innermost = index + 1 == road.lanes;
        Lane& lane = network_.lanes.emplace_back();
        lane.centre = Polyline({nodes_[from].at + ahead * nodes_[from].radius_m + aside,
                                nodes_[to].at - ahead * nodes_[to].radius_m + aside});
        lane.width_m = road.width_m;
        lane.speed_limit_mps = road.limit_kmh / 3.6;
        lane.street = id;
        lane.left = innermost ? std::nullopt : std::optional(lane_id + 1);
        lane.right = index == 0 ? std::nullopt : std::optional(lane_id - 1);
        lane.left_boundary = innermost ? road.centre_line : Boundary::dashed;
        lane.right_boundary = index == 0 ? Boundary::kerb : Boundary::dashed;
        lane.solid_from_m = std::max(0.0, lane.centre.length_m() - 30.0);
        street.lanes.push_back(lane_id);
    }
    minor_.push_back(road.minor);
    nodes_[from].out.push_back(id);
    nodes_[to].in.push_back(id);
}

void Streets::add_connections(JunctionId junction, std::size_t arm) {
    const Node& node = nodes_[junction];
    const StreetId in = node.in[arm];
    for (const StreetId out : node.out) {
        const std::vector<LaneId>& exits = network_.streets[out].lanes;
        for (std::size_t index = 0; index < network_.streets[in].lanes.size() && out != (in ^ 1U); ++index) {
            const LaneId from = network_.streets[in].lanes[index];
            const LaneId to = exits[std::min(index, exits.size() - 1)];
            const Pose start = end_pose(network_.lanes[from]);
            const Pose end = network_.lanes[to].centre.pose_at(0.0);
            const double turned_rad = wrap_angle(end.yaw_rad - start.yaw_rad);
            Connection way{.junction = junction, .gives_way = minor_[in]};
            if (std::abs(turned_rad) > 0.6) {
                way.turn = turned_rad > 0.0 ? Turn::left : Turn::right;
            }
            way.must_stop = node.control == Control::stop && minor_[in];
            if (node.control == Control::signals) {
                way.signal_group = arm % 2;
            }
            const auto id = static_cast<LaneId>(network_.lanes.size());
            network_.lanes.push_back({.centre = curve_between(start, end),
                                      .width_m = network_.lanes[from].width_m,
                                      .speed_limit_mps = network_.lanes[from].speed_limit_mps,
                                      .next = {to},
                                      .previous = {from},
                                      .connection = way});
            network_.lanes[from].next.push_back(id);
            network_.lanes[to].previous.push_back(id);
            network_.junctions[junction].connections.push_back(id);
        }
    }
}

void Streets::add_conflicts(const Junction& junction) {
    for (const LaneId one : junction.connections) {
        for (const LaneId other : junction.connections) {
            Lane& first = network_.lanes[one];
            Lane& second = network_.lanes[other];
            const auto here_m = one < other ? stretch_near(first.centre, second.centre) : std::nullopt;
            const auto there_m = here_m ? stretch_near(second.centre, first.centre) : std::nullopt;
            if (there_m && first.previous != second.previous) {
                const bool yields = gives_way_to(first, second);
                first.connection->conflicts.push_back({other, *here_m, *there_m, yields});
                second.connection->conflicts.push_back({one, *there_m, *here_m, !yields});
            }
        }
    }
}

Network Streets::finish() {
    for (JunctionId id = 0; id < nodes_.size(); ++id) {
        network_.junctions.push_back({nodes_[id].at});
        if (nodes_[id].control == Control::signals) {
            network_.junctions[id].signals = two_phases(id * 7.0);
        }
        for (std::size_t arm = 0; arm < nodes_[id].in.size(); ++arm) {
            add_connections(id, arm);
        }
        add_conflicts(network_.junctions[id]);
    }
    return network_;
}

Network crossroads(Streets::Control control) {
    Streets streets;
    const std::size_t centre = streets.node({0.0, 0.0}, control);
    for (const Vec2 end : {Vec2{-320.0, 0.0}, Vec2{0.0, -320.0}, Vec2{320.0, 0.0}, Vec2{0.0, 320.0}}) {
        const bool minor = end.x == 0.0 && control == Streets::Control::stop;
        streets.road({.from = streets.node(end), .to = centre, .minor = minor});
    }
    return streets.finish();
}

Network ring_road(int lanes, Boundary centre_line) {
    Streets streets;
    for (const Vec2 corner : {Vec2{0.0, 0.0}, Vec2{400.0, 0.0}, Vec2{400.0, 400.0}, Vec2{0.0, 400.0}}) {
        streets.node(corner, Streets::Control::none, 16.0);
    }
    for (std::size_t side = 0; side < 4; ++side) {
        streets.road({.from = side, .to = (side + 1) % 4, .lanes = lanes, .centre_line = centre_line});
    }
    return streets.finish();
}

Network awkward_town(std::uint64_t seed) {
    constexpr std::size_t side = 5;
    constexpr std::array<double, side> grid_m{0.0, 30.0, 170.0, 205.0, 330.0};
    Random random(seed);
    Streets streets;
    for (std::size_t node = 0; node < side * side; ++node) {
        const Vec2 at{grid_m[node % side] + random.uniform(-4.0, 4.0),
                      grid_m[node / side] + random.uniform(-4.0, 4.0)};
        const auto control = static_cast<Streets::Control>(random.below(3));
        streets.node({at.x + 0.3 * at.y, at.y}, control, random.uniform(5.0, 10.0));
    }
    const auto maybe_join = [&](std::size_t from, std::size_t to) {
        if (random.chance(0.8)) {
            streets.road({from, to, random.chance(0.2) ? 2 : 1, random.uniform(2.4, 3.8),
                          random.uniform(20.0, 70.0), random.chance(0.4)});
        }
    };
    for (std::size_t node = 0; node < side * side; ++node) {
        if (node % side + 1 < side) {
            maybe_join(node, node + 1);
        }
        if (node + side < side * side) {
            maybe_join(node, node + side);
        }
    }
    return streets.finish();
}

}  // namespace lukao
