#include "lukao/import/conflicts.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/curves.h"
#include "lukao/site/road_user.h"

namespace lukao {
namespace {

/// The ground that the widest vehicle allowed on a connection can cover at one place along it.
struct Sweep {
    double along_m = 0.0;
    Vec2 centre{0.0};
    double radius_m = 0.0;
};

std::vector<Sweep> sweeps_along(const Lane& lane) {
    constexpr double step_m = 0.5;
    constexpr double margin_m = 0.15;
    UserKind widest = lane.connection->turn == Turn::u_turn ? UserKind::car : UserKind::bus;
    if (lane.cycles_only) {
        widest = UserKind::e_bike;
    }
    const Vec2 half_m = size_of(widest) / 2.0;
    const double length_m = lane.centre.length_m();
    const int steps = 1 + static_cast<int>(length_m / step_m);
    std::vector<Sweep> sweeps;
    for (int step = 0; step <= steps; ++step) {
        const double along_m = length_m * step / steps;
        // On a bend, a straight body strays from the line by the sagitta of its own length.
        const double turned_rad = bend_rad(lane.centre, {along_m - half_m.x, along_m + half_m.x});
        sweeps.push_back({along_m, lane.centre.pose_at(along_m).position,
                          half_m.y + margin_m + half_m.x * turned_rad / 4.0});
    }
    return sweeps;
}

/// From the first to the last of `own` that touches any of `others`.
std::optional<Interval> touching(const std::vector<Sweep>& own, const std::vector<Sweep>& others) {
    std::optional<Interval> stretch;
    for (const Sweep& sweep : own) {
        const bool touches = std::ranges::any_of(others, [&](const Sweep& other) {
            const Vec2 gap = other.centre - sweep.centre;
            const double reach_m = sweep.radius_m + other.radius_m;
            return glm::dot(gap, gap) < reach_m * reach_m;
        });
        if (touches) {
            stretch = Interval{stretch ? stretch->from : sweep.along_m, sweep.along_m};
        }
    }
    return stretch;
}

/// Exactly one of any two gives way.
bool first_yields(const Lane& first, const Lane& second) {
    // Turn lists its values in order of precedence.
    const auto precedence = [](const Lane& lane) {
        return std::pair(lane.connection->gives_way, lane.connection->turn);
    };
    if (precedence(first) != precedence(second)) {
        return precedence(first) > precedence(second);
    }
    constexpr double alongside = 0.5;
    const double from_right = portable::sin(start_of(second.centre).yaw_rad - start_of(first.centre).yaw_rad);
    if (std::abs(from_right) > alongside) {
        return from_right > 0.0;
    }
    return first.cycles_only;
}

void add_junction_conflicts(Network& network, const std::vector<LaneId>& connections) {
    std::vector<std::vector<Sweep>> sweeps;
    sweeps.reserve(connections.size());
    for (const LaneId id : connections) {
        sweeps.push_back(sweeps_along(network.lanes[id]));
    }
    for (std::size_t one = 0; one < connections.size(); ++one) {
        for (std::size_t other = one + 1; other < connections.size(); ++other) {
            Lane& first = network.lanes[connections[one]];
            Lane& second = network.lanes[connections[other]];
            const std::optional<Interval> here = touching(sweeps[one], sweeps[other]);
            if (!here || first.previous == second.previous) {
                continue;
            }
            const Interval there = *touching(sweeps[other], sweeps[one]);
            const bool yields = first_yields(first, second);
            first.connection->conflicts.push_back({connections[other], *here, there, yields});
            second.connection->conflicts.push_back({connections[one], there, *here, !yields});
        }
    }
}

}  // namespace

void add_conflicts(Network& network) {
    for (const Junction& junction : network.junctions) {
        add_junction_conflicts(network, junction.connections);
    }
}

}  // namespace lukao
