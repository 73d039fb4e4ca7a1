#include <gtest/gtest.h>

#include "lukao/traffic/traffic.h"
#include "support/allocations.h"
#include "support/built_in.h"

namespace lukao {
namespace {

TEST(Stepping, AllocatesNothingOnceTheRoadsAreFull) {
    const Network& network = built_in_content()->site.network;
    std::vector<Sighting> learners;
    Traffic traffic(network, {1.0, 1});
    for (StreetId street = 0; street < 6; ++street) {
        const LaneId lane = network.streets[street * network.streets.size() / 6].lanes.front();
        learners.push_back(
            {{street, UserKind::learner, network.lanes[lane].centre.pose_at(60.0, -0.6), 0.0, {4.5, 1.7}}});
        traffic.stage(street, {static_cast<Staging::Role>(street % 4), lane, 130.0, 200.0});
    }
    const std::size_t at_first = allocations;
    traffic.advance(0.0, learners);
    const std::size_t when_full = allocations;
    for (int step = 1; step < 3000; ++step) {
        traffic.advance(step * traffic_step_s, learners);
    }
    EXPECT_GT(when_full, at_first);
    EXPECT_EQ(allocations, when_full);
}

}  // namespace
}  // namespace lukao
