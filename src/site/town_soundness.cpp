#include "lukao/site/town_soundness.h"

#include <fmt/core.h>

#include <algorithm>

namespace lukao {
namespace {

/// Each test relies on those that `first_flaw` runs before it.
class Soundness {
public:
    explicit Soundness(const Town& town) : town_(town), network_(town.network) {}

    bool operator()(const Junction& junction) const {
        const auto usable = [&](const SignalPlan::Phase& phase) {
            return phase.duration_s > 0.0 && phase.groups.size() == junction.signals->phases[0].groups.size();
        };
        return std::ranges::all_of(junction.connections, [&](LaneId id) { return is_connection(id); }) &&
               (!junction.signals ||
                (!junction.signals->phases.empty() && std::ranges::all_of(junction.signals->phases, usable)));
    }

    bool operator()(const Crossing& crossing) const {
        return crossing.path.from != crossing.path.to && crossing.width_m > 0.0 &&
               (crossing.junction ? has_group(*crossing.junction, crossing.signal_group)
                                  : !crossing.signal_group);
    }

    bool operator()(const Lane& lane) const {
        const auto of_other_sort = [&](LaneId id) {
            return lane.connection ? is_street_lane(id) : is_connection(id);
        };
        const auto known = [&](const LaneCrossing& each) {
            return each.crossing < network_.crossings.size();
        };
        if (lane.width_m <= 0.0 || lane.speed_limit_mps <= 0.0 || lane.street >= network_.streets.size() ||
            !std::ranges::all_of(lane.next, of_other_sort) ||
            !std::ranges::all_of(lane.previous, of_other_sort) ||
            !std::ranges::all_of(lane.crossings, known) || !is_street_lane(lane.left) ||
            !is_street_lane(lane.right)) {
            return false;
        }
        return !lane.connection ||
               (lane.next.size() == 1 && lane.previous.size() == 1 &&
                has_group(lane.connection->junction, lane.connection->signal_group) &&
                std::ranges::all_of(lane.connection->conflicts,
                                    [&](const Conflict& conflict) { return is_connection(conflict.other); }));
    }

    bool operator()(const Street& street) const {
        return !street.lanes.empty() && is_street_lane(street.cycle_lane) &&
               street.oncoming.value_or(0) < network_.streets.size() &&
               std::ranges::all_of(street.lanes, [&](LaneId id) { return is_street_lane(id); });
    }

    bool operator()(const RoadItem& item) const {
        return subject_of(item.kind) == Subject::road && item.route < town_.routes.size() &&
               item.step < town_.routes[item.route].streets.size() && item.along_m.from <= item.along_m.to;
    }

    bool operator()(const RoadRoute& route) const {
        constexpr std::size_t fewest_items = 4;
        const auto own_item = [&](std::size_t item) {
            return item < town_.road_items.size() && &town_.routes[town_.road_items[item].route] == &route;
        };
        const auto unjoined = [&](StreetId from, StreetId to) {
            return std::ranges::none_of(network_.streets[from].lanes, [&](LaneId lane) {
                return network_.connection_to(lane, to).has_value();
            });
        };
        return route.items.size() >= fewest_items && std::ranges::all_of(route.items, own_item) &&
               std::ranges::all_of(route.streets,
                                   [&](StreetId id) { return id < network_.streets.size(); }) &&
               std::ranges::adjacent_find(route.streets, unjoined) == route.streets.end();
    }

    bool operator()(const GroundMesh::Facet& facet) const {
        const std::vector<Vec3>& corners = town_.ground.corners;
        const auto [a, b, c] = facet.corners;
        return std::max({a, b, c}) < corners.size() &&
               cross(Vec2(corners[b] - corners[a]), Vec2(corners[c] - corners[a])) > 0.0;
    }

    bool operator()(const Ring& ring) const {
        return ring.size() >= 3 && ring.front() != ring.back() &&
               std::ranges::adjacent_find(ring) == ring.end();
    }

    bool operator()(const Wall& wall) const {
        return Vec2(wall.from) != Vec2(wall.to);
    }

    bool operator()(const Prop& prop) const {
        const bool signal = prop.kind == PropKind::signal || prop.kind == PropKind::walk_signal;
        return prop.size_m.x > 0.0 && prop.size_m.y > 0.0 && std::ranges::all_of(prop.footprint, *this) &&
               (!signal || has_group(prop.junction, prop.signal_group));
    }

private:
    bool is_connection(LaneId id) const {
        return id < network_.lanes.size() && network_.lanes[id].connection;
    }

    bool is_street_lane(std::optional<LaneId> id) const {
        return !id || (*id < network_.lanes.size() && !network_.lanes[*id].connection);
    }

    bool has_group(JunctionId junction, std::optional<std::size_t> group) const {
        if (junction >= network_.junctions.size()) {
            return false;
        }
        const std::optional<SignalPlan>& plan = network_.junctions[junction].signals;
        return !group || (plan && *group < plan->phases[0].groups.size());
    }

    const Town& town_;
    const Network& network_;
};

}  // namespace

std::optional<std::string> first_flaw(const Town& town) {
    std::optional<std::string> flaw;
    const auto examine = [&](std::string_view name, const auto& list) {
        const auto found = flaw ? list.end() : std::ranges::find_if_not(list, Soundness(town));
        if (found != list.end()) {
            flaw = fmt::format("{} {} is malformed", name, found - list.begin());
        }
    };
    examine("junction", town.network.junctions);
    examine("crossing", town.network.crossings);
    examine("lane", town.network.lanes);
    examine("street", town.network.streets);
    examine("item", town.road_items);
    examine("route", town.routes);
    examine("ground facet", town.ground.facets);
    examine("kerb", town.kerbs);
    examine("wall", town.walls);
    examine("prop", town.props);
    return flaw;
}

}  // namespace lukao
