#pragma once

#include <vector>

#include "lukao/site/network.h"

namespace lukao {

/// Small networks for tests: straight two-way roads between nodes, joined every way but back.
class Streets {
public:
    enum class Control : std::uint8_t { none, stop, signals };

    struct Road {
        std::size_t from = 0;
        std::size_t to = 0;
        int lanes = 1;
        double width_m = 3.5;
        double limit_kmh = 50.0;
        bool minor = false;
        Boundary centre_line = Boundary::dashed;
    };

    /// Its roads end `radius_m` from it.
    std::size_t node(Vec2 at, Control control = Control::none, double radius_m = 10.0);
    /// Gives the street that runs forwards; the next runs back.
    StreetId road(const Road& road);
    Network finish();

private:
    struct Node {
        Vec2 at{0.0};
        Control control = Control::none;
        double radius_m = 0.0;
        std::vector<StreetId> in;
        std::vector<StreetId> out;
    };

    void add_street(const Road& road, std::size_t from, std::size_t to);
    void add_connections(JunctionId junction, std::size_t arm);
    void add_conflicts(const Junction& junction);

    std::vector<Node> nodes_;
    std::vector<bool> minor_;
    Network network_;
};

/// Four arms of 300 m, each ending in a dead end. Streets 0, 2, 4 and 6 lead in from the west, south, east
/// and north, and the odd ones lead out. The road from south to north is the minor one.
Network crossroads(Streets::Control control);

/// A square of 400 m sides. Street 0 runs east along y < 0, and street 1 back.
Network ring_road(int lanes, Boundary centre_line = Boundary::dashed);

/// A crooked grid, with lanes as short as a metre, skewed junctions, dead ends and every kind of control.
Network awkward_town(std::uint64_t seed);

}  // namespace lukao
