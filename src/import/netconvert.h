#pragma once

#include <map>
#include <string>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/files/work_folder.h"
#include "lukao/import/street_plan.h"

namespace lukao {

inline constexpr double cycle_lane_width_m = 2.5;

/// What SUMO's netconvert works out from a street plan.
struct ConvertedPlan {
    /// A way from a motor lane into another street. Lanes count from the right, a cycle lane included.
    struct Link {
        std::string from;
        std::size_t from_lane = 0;
        std::string to;
        std::size_t to_lane = 0;
        Turn turn = Turn::straight;
        bool major = false;
    };

    /// By Street::id: the centre lines, from the right, cut back to the junctions.
    std::map<std::string, std::vector<Polyline>> lanes;
    std::map<std::string, Ring> outlines;  ///< By node.
    std::vector<Link> links;
};

/// Runs it on these inputs, and gives the text of the network that it makes.
Result<std::string> netconvert(const WorkFolder& folder, std::vector<std::string> inputs);

/// From "x,y x,y,z ...".
std::vector<Vec3> parse_shape(std::string_view text);

Result<ConvertedPlan> run_netconvert(const StreetPlan& plan);

}  // namespace lukao
