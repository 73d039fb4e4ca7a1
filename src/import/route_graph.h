#pragma once

#include <map>
#include <optional>
#include <vector>

#include "lukao/site/network.h"

namespace lukao {

/// The streets and turns that it is fair to send a learner along: none is too tight for a car, shares ground
/// with another road, or leaves too little room to signal and change lane.
class RouteGraph {
public:
    /// The network must outlive it.
    explicit RouteGraph(const Network& network);

    bool is_fit(StreetId street) const {
        return fit_[street];
    }

    /// The streets that can follow one, which the driver came into from another, or started on.
    const std::vector<StreetId>& ways_on(std::optional<StreetId> before, StreetId street);

private:
    bool has_room_for(std::optional<StreetId> before, StreetId street, StreetId next) const;

    const Network& network_;
    std::vector<bool> fit_;
    std::vector<std::vector<StreetId>> next_;
    std::vector<std::map<std::optional<StreetId>, std::vector<StreetId>>> known_;  ///< For each street.
};

}  // namespace lukao
