#pragma once

#include <string>
#include <vector>

#include "lukao/site/ground.h"
#include "lukao/site/prop.h"
#include "lukao/site/road_route.h"
#include "lukao/site/wall.h"

namespace lukao {

/// The part of a site that is generated from its street plan, rather than written by hand.
struct Town {
    std::string plan_hash;    ///< Of the plan that it was generated from, to tell when it is out of date.
    std::string attribution;  ///< The credit that the map's licence asks for.
    Network network;
    std::vector<RoadRoute> routes;
    std::vector<RoadItem> road_items;
    GroundMesh ground;
    std::vector<Ring> kerbs;  ///< Round the roads on the land, which lie to their left.
    std::vector<Wall> walls;
    std::vector<Prop> props;
};

}  // namespace lukao
