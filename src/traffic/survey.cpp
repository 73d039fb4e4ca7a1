#include "lukao/traffic/survey.h"

#include <numeric>

#include "lukao/traffic/sweep.h"

namespace lukao::traffic {
namespace {

constexpr std::uint8_t bit_of(UserKind kind) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(kind));
}

Interval joined(Interval a, Interval b) {
    return {std::min(a.from, b.from), std::max(a.to, b.to)};
}

struct Swept {
    LaneId connection = 0;
    Sweep small;
    std::optional<Sweep> bus;
    Box bounds;

    const Sweep& largest() const {
        return bus ? *bus : small;
    }
};

std::optional<Overlap> overlap_of(const Swept& here, const Swept& there) {
    std::optional<Overlap> overlap;
    const auto include = [&](const Sweep& own, const Sweep& other, bool buses_only) {
        const std::optional<Interval> here_m = own.meeting_m(other);
        const std::optional<Interval> there_m = here_m ? other.meeting_m(own) : std::nullopt;
        if (there_m && overlap) {
            overlap->here_m = joined(overlap->here_m, *here_m);
            overlap->there_m = joined(overlap->there_m, *there_m);
        } else if (there_m) {
            overlap = Overlap{there.connection, *here_m, *there_m, false, buses_only};
        }
    };
    include(here.small, there.small, false);
    if (here.bus || there.bus) {
        include(here.largest(), there.largest(), true);
    }
    return overlap;
}

bool is_fork(const Network& network, const Swept& here, const Swept& there) {
    return network.lanes[here.connection].previous == network.lanes[there.connection].previous &&
           !here.small.rejoins(there.small) && !here.largest().rejoins(there.largest());
}

/// Those on one connection and on the next along simply follow each other.
bool in_file(const Network& network, LaneId first, LaneId second) {
    const LaneId between = network.lanes[first].next.front();
    return between == network.lanes[second].previous.front() &&
           network.lanes[between].centre.length_m() < 2.0 * waiting_room_m;
}

}  // namespace

Survey::Survey(const Network& network, const Atlas& atlas) : lanes_(network.lanes.size()) {
    const std::vector<Gauge> gauges = gauge_lanes(network, atlas);
    for (LaneId id = 0; id < lanes_.size(); ++id) {
        const Lane& lane = network.lanes[id];
        if (gauges[id] != Gauge::nothing) {
            lanes_[id].admitted = bit_of(UserKind::e_bike) | bit_of(small_kind(lane));
        }
        if (gauges[id] == Gauge::bus) {
            lanes_[id].admitted |= bit_of(UserKind::bus);
        }
        if (lane.connection && network.lanes[lane.next.front()].cycles_only) {
            lanes_[id].admitted &= bit_of(UserKind::e_bike);
        }
        lanes_[id].endless = lanes_[id].admitted;
    }
    find_dead_ends(network);
    measure_overlaps(network, atlas);
    for (const Junction& junction : network.junctions) {
        for (const LaneId connection : junction.connections) {
            add_conflicts(network, connection);
        }
    }
}

bool Survey::admits(LaneId lane, UserKind kind) const {
    return (lanes_[lane].admitted & bit_of(kind)) != 0;
}

bool Survey::endless(LaneId lane, UserKind kind) const {
    return (lanes_[lane].endless & bit_of(kind)) != 0;
}

void Survey::find_dead_ends(const Network& network) {
    std::vector<LaneId> doubtful(lanes_.size());
    std::iota(doubtful.begin(), doubtful.end(), LaneId{0});
    while (!doubtful.empty()) {
        const Lane& lane = network.lanes[doubtful.back()];
        std::uint8_t& kinds = lanes_[doubtful.back()].endless;
        doubtful.pop_back();
        std::uint8_t onward = 0;
        for (const LaneId next : lane.next) {
            onward |= lanes_[next].endless;
        }
        if ((kinds & onward) != kinds) {
            kinds &= onward;
            doubtful.insert(doubtful.end(), lane.previous.begin(), lane.previous.end());
        }
    }
}

void Survey::measure_overlaps(const Network& network, const Atlas& atlas) {
    std::vector<Swept> all;
    for (LaneId id = 0; id < lanes_.size(); ++id) {
        if (network.lanes[id].connection) {
            Swept& swept = all.emplace_back(Swept{id, {network, atlas, id, small_kind(network.lanes[id])}});
            if (admits(id, UserKind::bus)) {
                swept.bus = Sweep(network, atlas, id, UserKind::bus);
            }
            swept.bounds = swept.largest().bounds().grown(1.0);
        }
    }
    // Neighbouring junctions can overlap too, so pairs are found by place, from west to east.
    std::ranges::sort(all, {},
                      [](const Swept& swept) { return std::pair{swept.bounds.low.x, swept.connection}; });
    for (auto here = all.begin(); here != all.end(); ++here) {
        for (auto there = here + 1; there != all.end() && there->bounds.low.x < here->bounds.high.x;
             ++there) {
            const bool level =
                on_one_level(atlas.location(here->connection, 0.0), atlas.location(there->connection, 0.0));
            const std::optional<Overlap> found = level ? overlap_of(*here, *there) : std::nullopt;
            if (!found || in_file(network, here->connection, there->connection) ||
                in_file(network, there->connection, here->connection)) {
                continue;
            }
            const auto list = is_fork(network, *here, *there) ? &Findings::forks : &Findings::overlaps;
            (lanes_[here->connection].*list).push_back(*found);
            (lanes_[there->connection].*list)
                .push_back({here->connection, found->there_m, found->here_m, false, found->buses_only});
        }
    }
}

void Survey::add_conflicts(const Network& network, LaneId connection) {
    std::vector<Overlap>& overlaps = lanes_[connection].overlaps;
    for (const Conflict& conflict : network.lanes[connection].connection->conflicts) {
        const auto known = std::ranges::find(overlaps, conflict.other, &Overlap::other);
        if (known != overlaps.end()) {
            *known = {conflict.other, joined(known->here_m, conflict.here_m),
                      joined(known->there_m, conflict.there_m), conflict.yields, false};
        } else if (network.lanes[connection].previous != network.lanes[conflict.other].previous) {
            overlaps.push_back({conflict.other, conflict.here_m, conflict.there_m, conflict.yields, false});
        }
    }
}

}  // namespace lukao::traffic
