#include "lukao/import/street_survey.h"

#include <algorithm>

#include "lukao/import/curves.h"

namespace lukao {
namespace {

struct ItemNeeds {
    double usual_m = 0.0;
    double shortest_m = 0.0;
    double most_bend_deg = 180.0;
    double least_limit_kmh = 0.0;
    bool two_lanes = false;
    bool at_kerb = false;  ///< With no cycle lane between, and not on a bridge or in a tunnel.
    bool no_centre_line = false;
};

ItemNeeds needs_of(ItemKind kind) {
    switch (kind) {
        case ItemKind::moving_off:
            return {.usual_m = moving_off_m + 115.0,
                    .shortest_m = moving_off_m + 20.0,
                    .most_bend_deg = 5.0,
                    .at_kerb = true};
        case ItemKind::pull_over:
            return {.usual_m = 150.0, .shortest_m = 90.0, .most_bend_deg = 5.0, .at_kerb = true};
        case ItemKind::straight:
            return {.usual_m = 120.0, .shortest_m = 120.0, .most_bend_deg = 1.0};
        case ItemKind::gear_changes:
            return {.usual_m = 220.0, .shortest_m = 200.0, .most_bend_deg = 100.0, .least_limit_kmh = 50.0};
        case ItemKind::lane_change:
            return {.usual_m = 100.0, .shortest_m = 100.0, .most_bend_deg = 20.0, .two_lanes = true};
        case ItemKind::overtaking:
            return {.usual_m = 240.0,
                    .shortest_m = 200.0,
                    .most_bend_deg = 30.0,
                    .least_limit_kmh = 40.0,
                    .two_lanes = true};
        case ItemKind::meeting:
            return {.usual_m = 60.0, .shortest_m = 60.0, .most_bend_deg = 30.0, .no_centre_line = true};
        default:
            return {};
    }
}

bool street_suits(const Network& network, const Street& street, const ItemNeeds& needs) {
    const Lane& lane = network.lanes[street.lanes[0]];
    const bool unmarked = street.oncoming && lane.left_boundary == Boundary::none;
    return lane.speed_limit_mps >= needs.least_limit_kmh / 3.6 &&
           (!needs.two_lanes || street.lanes.size() > 1) && (!needs.at_kerb || !street.cycle_lane) &&
           (!needs.no_centre_line || unmarked);
}

/// Also keeps the item clear of crossings, schools and bus stops.
bool stretch_suits(const Network& network, const Street& street, Interval along_m, const ItemNeeds& needs) {
    // Drivers slow down this far ahead of a feature.
    constexpr double approach_m = 30.0;
    constexpr double beyond_m = 5.0;
    const auto in_the_way = [&](const auto& feature) {
        return along_m.from < feature.along_m.to + beyond_m && feature.along_m.from - approach_m < along_m.to;
    };
    const Lane& lane = network.lanes[street.lanes[0]];
    return std::ranges::none_of(street.zones, in_the_way) &&
           std::ranges::none_of(lane.crossings, in_the_way) && !(needs.at_kerb && lane.is_aloft(along_m)) &&
           bend_rad(lane.centre, along_m) <= to_radians(needs.most_bend_deg);
}

}  // namespace

const std::vector<Interval>& StreetSurvey::stretches_for(ItemKind kind, StreetId street, bool shortest) {
    constexpr double step_m = 5.0;
    const auto [entry, is_new] = known_.try_emplace({kind, street, shortest});
    const ItemNeeds needs = needs_of(kind);
    const Street& own = network_.streets[street];
    if (is_new && needs.usual_m > 0.0 && street_suits(network_, own, needs)) {
        const double length_m = shortest ? needs.shortest_m : needs.usual_m;
        for (int step = 0; step * step_m + length_m <= network_.lanes[own.lanes[0]].centre.length_m();
             ++step) {
            const Interval along_m{step * step_m, step * step_m + length_m};
            if (stretch_suits(network_, own, along_m, needs)) {
                entry->second.push_back(along_m);
            }
        }
    }
    return entry->second;
}

}  // namespace lukao
