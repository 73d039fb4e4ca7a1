#include "lukao/import/route_graph.h"

#include <algorithm>
#include <set>

#include "lukao/import/curves.h"
#include "lukao/import/overlaps.h"
#include "lukao/import/route_legs.h"

namespace lukao {
namespace {

/// A car's front wheels run wide of its rear ones, and on a street they must stay in the lane.
constexpr double tightest_street_m = 7.0;
constexpr double tightest_turn_m = 4.8;
/// To take in a prompt and signal for 3 s.
constexpr double shortest_before_turn_m = 22.0;
constexpr double shortest_street_m = 7.0;

bool bends_tighter(const Polyline& line, double radius_m) {
    constexpr double stride_m = 3.0;
    const auto steps = static_cast<int>(line.length_m());
    for (int step = 0; step <= steps && line.points().size() > 2; ++step) {
        const double turned_rad =
            wrap_angle(line.pose_at(step + stride_m).yaw_rad - line.pose_at(step).yaw_rad);
        if (std::abs(turned_rad) > stride_m / radius_m) {
            return true;
        }
    }
    return false;
}

bool is_awkward(const Network& network, const Lane& connection) {
    constexpr double kink_rad = to_radians(12.0);
    const auto kinked = [&](const Lane& before, const Lane& after) {
        return std::abs(wrap_angle(end_of(before.centre).yaw_rad - start_of(after.centre).yaw_rad)) >
               kink_rad;
    };
    return bends_tighter(connection.centre, tightest_turn_m) ||
           kinked(network.lanes[connection.previous[0]], connection) ||
           kinked(connection, network.lanes[connection.next[0]]);
}

}  // namespace

RouteGraph::RouteGraph(const Network& network)
    : network_(network),
      fit_(network.streets.size(), true),
      next_(network.streets.size()),
      known_(network.streets.size()) {
    std::set<std::pair<StreetId, StreetId>> turns;
    std::set<std::pair<StreetId, StreetId>> awkward;
    for (const Lane& lane : network.lanes) {
        if (lane.cycles_only) {
            continue;
        }
        if (lane.connection) {
            (is_awkward(network, lane) ? awkward : turns)
                .emplace(network.lanes[lane.previous[0]].street, network.lanes[lane.next[0]].street);
        } else if (lane.centre.length_m() < shortest_street_m ||
                   bends_tighter(lane.centre, tightest_street_m)) {
            fit_[lane.street] = false;
        }
    }
    for (const Overlap& overlap : find_overlaps(network)) {
        for (const StreetId street : {overlap.street, overlap.other.value_or(overlap.street)}) {
            fit_[street] = false;
            fit_[network.streets[street].oncoming.value_or(street)] = false;
        }
    }
    for (const auto& [from, to] : turns) {
        if (fit_[to] && !awkward.contains({from, to})) {
            next_[from].push_back(to);
        }
    }
}

bool RouteGraph::has_room_for(std::optional<StreetId> before, StreetId street, StreetId next) const {
    const auto recent = before ? std::vector{*before, street, next} : std::vector{street, next};
    const Result<std::vector<RouteLeg>> legs = legs_along(network_, recent);
    if (!legs) {
        return false;
    }
    const RouteLeg& leg = (*legs)[legs->size() - 2];
    return leg.keep_lane_until_m() >= 0.0 &&
           (leg.turn == Turn::straight || leg.length_m >= shortest_before_turn_m);
}

const std::vector<StreetId>& RouteGraph::ways_on(std::optional<StreetId> before, StreetId street) {
    const auto [entry, is_new] = known_[street].try_emplace(before);
    if (is_new) {
        std::ranges::copy_if(next_[street], std::back_inserter(entry->second),
                             [&](StreetId next) { return has_room_for(before, street, next); });
    }
    return entry->second;
}

}  // namespace lukao
