#include "lukao/room/item_queues.h"

#include <gtest/gtest.h>

#include "lukao/math/random.h"

namespace lukao::test {

TEST(ItemQueues, GrantInOrderOfArrival) {
    ItemQueues queues;
    queues.update(std::vector<Claim>{{3, 0}});
    queues.update(std::vector<Claim>{{2, 0}, {3, 0}});
    queues.update(std::vector<Claim>{{1, 0}, {2, 0}, {3, 0}, {4, 1}});
    EXPECT_EQ(queues.holder(0), 3U);
    EXPECT_EQ(queues.holder(1), 4U);
    EXPECT_TRUE(queues.keeps_others_waiting(3));
    EXPECT_FALSE(queues.keeps_others_waiting(4));

    queues.update(std::vector<Claim>{{1, 0}, {2, 0}, {3, 1}});
    EXPECT_EQ(queues.holder(0), 2U);
    EXPECT_TRUE(queues.must_wait(1));
}

TEST(ItemQueues, ACarAtTheLineGoesBeforeOneThatItBlocksButNotOneThatIsIn) {
    ItemQueues queues;
    queues.update(std::vector<Claim>{{1, 0}});
    queues.update(std::vector<Claim>{{1, 0}, {2, 0, true}});
    EXPECT_EQ(queues.holder(0), 2U);
    queues.update(std::vector<Claim>{{1, 0, true}, {2, 0, true}});
    EXPECT_EQ(queues.holder(0), 2U);
}

TEST(ItemQueues, ExactlyOneClaimantMayAlwaysGoAndNoGhostHolds) {
    Random random(8);
    ItemQueues queues;
    for (int round = 0; round < 2000; ++round) {
        std::vector<Claim> claims;
        for (DriverId driver = 1; driver <= 8; ++driver) {
            if (random.chance(0.8)) {
                claims.push_back(
                    {driver, random.chance(0.9) ? driver % 3 : 0, random.chance(0.3), random.chance(0.4)});
            }
        }
        queues.update(claims);
        for (const Claim& claim : claims) {
            const auto may_go = [&](const Claim& other) {
                return other.item == claim.item && !queues.must_wait(other.driver);
            };
            ASSERT_EQ(std::ranges::count_if(claims, may_go), 1);
            ASSERT_FALSE(claim.ghost && queues.holder(claim.item) == claim.driver);
        }
    }
}

}  // namespace lukao::test
