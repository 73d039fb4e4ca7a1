#include "lukao/import/route_cost.h"

#include <algorithm>

#include "lukao/import/item_placement.h"
#include "lukao/import/layout.h"

namespace lukao {
namespace {

double cost_of_length(double length_m) {
    constexpr double metre_too_short = 30.0;
    constexpr double metre_too_long = 4.0;
    constexpr double longest_m = 4500.0;
    return length_m + metre_too_short * std::max(0.0, wanted_route_m - length_m) +
           metre_too_long * std::max(0.0, length_m - longest_m);
}

double cost_of_streets(const Network& network, const std::vector<StreetId>& streets) {
    constexpr double junction = 40.0;
    constexpr double street_again = 200.0;
    constexpr double blocking_a_street = 600.0;
    double cost = junction * static_cast<double>(streets.size());
    for (auto street = streets.begin(); street != streets.end(); ++street) {
        const auto times_before = static_cast<double>(std::count(streets.begin(), street, *street));
        cost += times_before * (street_again + length_of(network, *street));
    }
    for (const StreetId parked_on : {streets.front(), streets.back()}) {
        const Street& street = network.streets[parked_on];
        // Nobody can pass a car that is parked on a one-way street of one lane.
        cost += street.lanes.size() > 1 ? 0.0 : blocking_a_street * (street.oncoming ? 1.0 : 4.0);
    }
    // Nor should a lap lead past those who wait to start.
    return cost + blocking_a_street * static_cast<double>(std::ranges::count(streets, streets.front()) - 1);
}

double cost_of_likeness(const std::vector<StreetId>& streets, const RoadRoute& other) {
    constexpr double same_end = 1000.0;
    constexpr double same_street = 60.0;
    // Nobody should have to pull over among those who wait to start.
    const bool shares_an_end = other.streets.front() == streets.front() ||
                               other.streets.front() == streets.back() ||
                               other.streets.back() == streets.front();
    double cost = shares_an_end ? same_end : 0.0;
    for (const StreetId street : streets) {
        cost += same_street * static_cast<double>(std::ranges::count(other.streets, street));
    }
    return cost;
}

}  // namespace

RatedRoute rate_route(StreetSurvey& survey, std::vector<StreetId> streets, std::span<const RoadRoute> others,
                      std::span<const StreetId> shunned) {
    constexpr double shunned_street = 12'000.0;
    constexpr double missing_item = 3000.0;
    constexpr double cramped_item = 400.0;
    const Result<Placement> placed = place_items(survey, streets);
    if (!placed) {
        return {};
    }
    RatedRoute rated{.streets = std::move(streets), .missing = missing_kinds(placed->items)};
    rated.cost = cost_of_length(placed->length_m) + cost_of_streets(survey.network(), rated.streets) +
                 missing_item * static_cast<double>(rated.missing.size()) + cramped_item * placed->cramped;
    for (const RoadRoute& other : others) {
        rated.cost += cost_of_likeness(rated.streets, other);
    }
    for (const StreetId street : shunned) {
        rated.cost += shunned_street * static_cast<double>(std::ranges::count(rated.streets, street));
    }
    return rated;
}

}  // namespace lukao
