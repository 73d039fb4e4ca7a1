#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lukao/data/fields.h"
#include "lukao/import/choices.h"
#include "lukao/site/prop.h"

namespace lukao {

/// Beside site.toml, in a site's folder.
inline constexpr std::string_view plan_file_name = "plan.toml";

/// Who goes first at a junction. With `priority` and `stop`, the lesser roads get the signs.
enum class Control : std::uint8_t { priority, stop, signals, none };
template <>
inline constexpr auto enum_names<Control> = names("priority", "stop", "signals", "none");

enum class AreaKind : std::uint8_t { wood, water, sea };
template <>
inline constexpr auto enum_names<AreaKind> = names("wood", "water", "sea");

/// A town as a person would draw it: the source from which its lanes, ground and furniture are generated.
struct StreetPlan {
    struct Node {
        std::string id;
        Vec2 at{0.0};
        Control control = Control::priority;
        double corner_radius_m = 0.0;
        bool crossings = false;  ///< Over each of its arms.
    };

    /// A bridge, if its layer is over 0, or a tunnel. Where roads cross, the greater layer is on top.
    struct Span {
        Interval along_m;
        int layer = 0;
    };

    struct Road {
        std::string id;
        std::size_t from = 0;  ///< Index into `nodes`.
        std::size_t to = 0;
        Polyline centre;  ///< With its bends rounded. If it was traced, it may stop short of its nodes.
        int lanes = 1;
        int lanes_back = 1;  ///< None on a one-way road.
        double lane_width_m = 0.0;
        int limit_kmh = 0;
        int rank = 0;  ///< The higher has priority.
        bool cycle_lanes = false;
        double median_m = 0.0;
        Boundary centre_line = Boundary::none;
        std::vector<Span> spans;
        /// Distances along it, and its heights there. Without any, it follows the land.
        std::vector<Vec2> heights_m;
        LaneTurns turns;
        LaneTurns turns_back;
        std::vector<Turn> no_turns;  ///< Forbidden at its end.
        std::vector<Turn> no_turns_back;
    };

    /// Something beside a road, which belongs to the street whose kerb is nearest.
    struct Feature {
        Vec2 at{0.0};
        Text label;
    };

    struct Hill {
        Vec2 at{0.0};
        double radius_m = 0.0;
        double height_m = 0.0;
    };

    struct Tree {
        Vec2 at{0.0};
        double height_m = 0.0;
    };

    struct Area {
        AreaKind kind = AreaKind::wood;
        std::vector<Ring> rings;  ///< Its outline, and then its holes.
    };

    struct Route {
        std::string id;
        std::vector<std::string> streets;  ///< Each a Street::id.
        ItemPins pins;
    };

    std::string hash;  ///< Of the file's values, so comments and layout do not count.
    std::vector<Node> nodes;
    std::vector<Road> roads;
    std::vector<Feature> crossings;
    std::vector<Feature> schools;
    std::vector<Feature> bus_stops;
    std::vector<Hill> hills;
    std::vector<Prop> buildings;  ///< Their `base_m` is not known yet.
    std::vector<Tree> trees;
    std::vector<Area> areas;
    std::string attribution;
    bool invent_scenery = false;  ///< Line the streets with buildings and trees.
    std::vector<Route> routes;
    bool draft = false;  ///< Not in the file: a route that cannot be driven is only warned of.
};

/// Problems are left in `fields`.
StreetPlan read_plan(const Fields& fields);

/// From its outer wall and then its courtyards.
Prop building_on(std::vector<Ring> footprint, double height_m);

/// The Street::id of one direction of a road.
std::string street_id(const StreetPlan::Road& road, bool backwards);

}  // namespace lukao
