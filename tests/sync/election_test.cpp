#include <gmock/gmock.h>

#include <set>

#include "lukao/sync/clock_node.h"
#include "sync/motions.h"

namespace lukao::sync {
namespace {

/// Node 0 is the base, and the others' rates on it follow.
std::vector<Ballot> ballots_of(std::initializer_list<double> rates_ppm) {
    std::vector<Ballot> ballots{{0, RateReport{}}};
    for (const double rate_ppm : rates_ppm) {
        ballots.push_back({static_cast<NodeId>(ballots.size()), RateReport{rate_ppm * 1e-6}});
    }
    return ballots;
}

TEST(Tally, TheNodeNearestTheMeanWins) {
    const Tally result = *tally(ballots_of({100.0, 45.0, 55.0, 30.0}), 0);
    EXPECT_NEAR(result.mean_rate, 46e-6, 1e-12);
    EXPECT_EQ(result.base, 2);
    EXPECT_THAT(result.ranking, testing::ElementsAre(2, 3, 4, 0, 1));
}

TEST(Tally, ANearTieLeavesTheBaseInPlace) {
    EXPECT_EQ(tally(ballots_of({3.0, 50.0, -41.0}), 0)->base, 0);
}

TEST(Tally, AWildClockNeitherWinsNorDragsTheMeanEvenAsTheBase) {
    const Tally with_wild = *tally(ballots_of({20.0, 40.0, 9000.0}), 0);
    EXPECT_NEAR(with_wild.mean_rate, 20e-6, 1e-12);
    EXPECT_EQ(with_wild.ranking.back(), 3);

    const Tally under_wild = *tally(ballots_of({-9000.0, -9020.0, -9040.0}), 0);
    EXPECT_NEAR(under_wild.mean_rate, -9020e-6, 1e-12);
    EXPECT_EQ(under_wild.base, 2);
}

TEST(Tally, WaitsForAMajorityAndANodeWithNoLongIntervalCannotWin) {
    std::vector<Ballot> ballots = ballots_of({50.0, 100.0, 60.0, 40.0});
    ballots[1].report.reset();
    EXPECT_EQ(tally(ballots, 0)->ranking.back(), 1);
    ballots[2].report.reset();
    ballots[3].report.reset();
    EXPECT_FALSE(tally(ballots, 0));
}

TEST(ClockNode, FollowersReportOnceAPeriodEachAtItsOwnMoment) {
    std::vector<ClockNode> nodes{ClockNode(0), ClockNode(1), ClockNode(2), ClockNode(3)};
    std::multiset<int> report_steps;
    for (int step = 0; step < 1200; ++step) {
        const MachineTime now{0.01 * step};
        std::vector<ClockNode::Outgoing> pending;
        for (ClockNode& node : nodes) {
            std::ranges::copy(node.poll(now), std::back_inserter(pending));
        }
        for (std::size_t index = 0; index < pending.size(); ++index) {
            const ClockNode::Outgoing sent = pending[index];
            if (step >= 1000 && std::holds_alternative<NodeMessage::Report>(sent.message.body)) {
                report_steps.insert(step);
            }
            for (NodeId id = sent.to.value_or(0); id <= sent.to.value_or(3); ++id) {
                std::ranges::copy(nodes[id].receive(sent.message, now), std::back_inserter(pending));
            }
        }
    }
    ASSERT_EQ(report_steps.size(), 3);
    EXPECT_GE(*std::next(report_steps.begin()) - *report_steps.begin(), 45);
    EXPECT_GE(*report_steps.rbegin() - *std::next(report_steps.begin()), 45);
}

TEST(ClockNode, NoDamagedMessageMakesItsTimeRunBackwards) {
    Random random(1);
    ClockNode node(1);
    std::optional<SimTime> before;
    for (int step = 0; step < 5000; ++step) {
        const MachineTime now{0.01 * step};
        node.poll(now);
        const std::array<NodeMessage::Body, 4> bodies{
            NodeMessage::Announcement{{1, 3}}, NodeMessage::Request{now},
            NodeMessage::Reply{now - 0.01, now.s, 0.0}, NodeMessage::Report{RateReport{}}};
        const Reign reign{.term = random.below(4), .base = 1 + random.below(2)};
        Bytes bytes = encode(NodeMessage{2, node.reign().value_or(reign), SimTime{now.s}, bodies[step % 4]});
        bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] ^=
            static_cast<std::uint8_t>(step % 3 == 0 ? random.next() : 0);
        if (const std::optional<NodeMessage> message = decode<NodeMessage>(bytes)) {
            node.receive(*message, now);
        }
        ASSERT_GE(node.now(now), before) << step;
        before = node.now(now);
    }
    EXPECT_TRUE(before);
}

}  // namespace
}  // namespace lukao::sync
