#pragma once

#include <vector>

#include "lukao/traffic/clearance.h"

namespace lukao::traffic {

/// Two connections that cannot be used at once. Each stretch runs from where a nose gets in the other's way
/// to where a tail is clear of it.
struct Overlap {
    LaneId other = 0;
    Interval here_m;
    Interval there_m;
    bool yields = false;
    bool buses_only = false;  ///< Two small vehicles would miss each other.
};

/// What traffic works out about a network before using it. The network's conflicts say who gives way, but who
/// is in whose way is measured from the vehicles' own outlines too, so that no junction's shape can cause a
/// collision.
class Survey {
public:
    Survey(const Network& network, const Atlas& atlas);

    bool admits(LaneId lane, UserKind kind) const;
    /// Whether there is a way on from a lane that never comes to a dead end.
    bool endless(LaneId lane, UserKind kind) const;

    const std::vector<Overlap>& overlaps(LaneId connection) const {
        return lanes_[connection].overlaps;
    }

    /// The other connections from the same lane, on which those ahead are followed until they have parted.
    /// Two that part and then cross are overlaps instead.
    const std::vector<Overlap>& forks(LaneId connection) const {
        return lanes_[connection].forks;
    }

private:
    struct Findings {
        std::uint8_t admitted = 0;  ///< A bit for each kind.
        std::uint8_t endless = 0;
        std::vector<Overlap> overlaps;
        std::vector<Overlap> forks;
    };

    void find_dead_ends(const Network& network);
    void measure_overlaps(const Network& network, const Atlas& atlas);

    void add_conflicts(const Network& network, LaneId connection);

    std::vector<Findings> lanes_;
};

}  // namespace lukao::traffic
