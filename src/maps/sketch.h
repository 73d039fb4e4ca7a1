#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lukao/import/street_plan.h"

namespace lukao {

/// What a map shows, in a site's metres, on its way to becoming a street plan.
struct Sketch {
    struct Point {
        Vec2 at{0.0};
        int layer = 0;  ///< From here to the next point: over 0 on a bridge, and under 0 in a tunnel.
        std::optional<double> height_m;
    };

    struct Section {
        int lanes = 1;
        int lanes_back = 1;
        double lane_width_m = 3.0;
        int limit_kmh = 30;
        int rank = 0;
        bool centre_line = false;
        bool cycle_lanes = false;
    };

    struct Road {
        std::size_t from = 0;  ///< Index into `nodes`.
        std::size_t to = 0;
        std::vector<Point> points;  ///< They may stop short of the nodes.
        Section section;

        double length_m() const;
    };

    /// What may be done at the end of a road.
    struct Approach {
        Pose end;  ///< Facing into the junction.
        LaneTurns turns;
        std::vector<Turn> no_turns;
    };

    struct Building {
        std::vector<Ring> rings;  ///< The outer wall, and then the courtyards.
        double height_m = 0.0;
    };

    std::vector<Vec2> nodes;
    std::vector<Road> roads;
    std::vector<Approach> approaches;

    // Each belongs to the junction near it, if there is one.
    std::vector<Vec2> signals;
    std::vector<Vec2> stop_signs;
    std::vector<Vec2> crossings;

    std::vector<StreetPlan::Feature> schools;
    std::vector<StreetPlan::Feature> bus_stops;
    std::vector<Building> buildings;
    std::vector<StreetPlan::Tree> trees;
    std::vector<StreetPlan::Area> areas;
    std::string attribution;
};

inline double Sketch::Road::length_m() const {
    double sum_m = 0.0;
    for (std::size_t point = 1; point < points.size(); ++point) {
        sum_m += glm::distance(points[point - 1].at, points[point].at);
    }
    return sum_m;
}

}  // namespace lukao
