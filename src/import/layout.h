#pragma once

#include <optional>
#include <vector>

#include "lukao/import/netconvert.h"

namespace lukao {

/// One road where it meets a junction.
struct Arm {
    std::optional<StreetId> in;
    std::optional<StreetId> out;
    std::optional<CrossingId> crossing;
};

/// What the plan and netconvert know of a junction, beyond what a Network keeps.
struct Crossroads {
    StreetPlan::Node node;
    Ring outline;
    std::vector<Arm> arms;
    std::size_t node_index = 0;  ///< Into the plan's nodes.
};

/// A network while it is being built.
struct Layout {
    Network network;
    std::vector<Crossroads> crossroads;  ///< One for each of the network's junctions.
    std::vector<std::size_t> road_of;    ///< For each street, an index into the plan's roads.
};

/// The streets, their lanes and the connections between them; no conflicts, crossings or signals yet.
Result<Layout> lay_out(const StreetPlan& plan);

/// The lane beside a street's right kerb: its cycle lane, if it has one.
LaneId kerb_lane(const Street& street);

/// A place on a street's right kerb, or `beyond_m` outside it, facing along the street.
Pose beside_street(const Network& network, StreetId street, double along_m, double beyond_m = 0.0);

/// The line across a street's whole road, from its own right kerb to the far one.
Segment across_road(const Network& network, StreetId street, double along_m);

double length_of(const Network& network, StreetId street);

}  // namespace lukao
