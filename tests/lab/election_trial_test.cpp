#include "lukao/lab/election_trial.h"

#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "lukao/lab/node_group.h"
#include "support/built_in.h"

namespace lukao::lab {
namespace {

TEST(Targets, SixteenNodesAgreeThroughTheDeathOfTheBase) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        ElectionTrial trial{.link = *sync::named_link("lan")};
        trial.link.seed = seed;
        const ElectionScore score = must(score_election(trial));
        EXPECT_LE(score.max_disagreement_s, 0.0003);
        EXPECT_LE(score.failover_s, 3.0);
        EXPECT_EQ(score.backward_steps, 0);
        EXPECT_NEAR(score.standard_drift, score.mean_drift, 1e-6);
        // The founder, the node nearest the mean, its successor, and perhaps one nearer the new mean.
        EXPECT_LE(score.accessions.size(), 4);
    }
}

/// Nodes on lan, with these drifts.
class Nodes {
public:
    explicit Nodes(std::initializer_list<double> drifts_ppm)
        : group(oscillators_of(drifts_ppm), *sync::named_link("lan")) {}

    /// Notes each base, and the largest step in any running node's time. Calls `each_step` first.
    void run_for(double seconds, const std::function<void()>& each_step = [] {}) {
        bases.clear();
        largest_step_s = 0.0;
        for (int step = 0; step < seconds * 100.0; ++step) {
            each_step();
            std::vector<std::optional<sync::SimTime>> before;
            for (const NodeGroup::Member& member : group.members()) {
                before.push_back(member.running ? member.time : std::nullopt);
            }
            group.step();
            for (std::size_t id = 0; id < before.size(); ++id) {
                const double step_s = before[id] ? *group.members()[id].time - *before[id] - 0.01 : 0.0;
                largest_step_s = std::max(largest_step_s, std::abs(step_s));
            }
            if (const std::optional<sync::NodeId> base = group.agreed_base()) {
                bases.insert(*base);
            }
        }
        EXPECT_EQ(group.backward_steps(), 0);
    }

    double standard_drift_ppm() {
        const NodeGroup::Member& base = group.members()[group.agreed_base().value()];
        return 1e6 * ((1.0 + base.oscillator.drift) * (1.0 + base.node.rate()) - 1.0);
    }

    NodeGroup group;
    std::set<sync::NodeId> bases;
    double largest_step_s = 0.0;

private:
    static std::vector<Oscillator> oscillators_of(std::initializer_list<double> drifts_ppm) {
        std::vector<Oscillator> oscillators;
        for (const double drift_ppm : drifts_ppm) {
            oscillators.push_back(
                {1000.0 - 100.0 * static_cast<double>(oscillators.size()), drift_ppm * 1e-6});
        }
        return oscillators;
    }
};

TEST(Election, TwoNodesEquallyNearTheMeanDoNotTakeTurns) {
    Nodes nodes{80.0, 10.0, -10.0, -80.0};
    nodes.run_for(60.0);
    nodes.run_for(600.0);
    EXPECT_THAT(nodes.bases, testing::ElementsAre(testing::AnyOf(1, 2)));
}

TEST(Election, AWildFounderIsReplacedAndDoesNotDragTheMean) {
    Nodes nodes{5000.0, 60.0, 20.0, -20.0};
    nodes.run_for(90.0);
    EXPECT_EQ(nodes.group.agreed_base(), 2);
    EXPECT_NEAR(nodes.standard_drift_ppm(), 20.0, 2.0);
    EXPECT_LT(nodes.group.disagreement_s().value(), 0.0003);
}

TEST(Election, BasesDieOneAfterAnotherWithNoStep) {
    Nodes nodes{90.0, 30.0, 0.0, -50.0, -80.0};
    nodes.run_for(60.0);
    for (int death = 0; death < 4; ++death) {
        nodes.group.members()[nodes.group.agreed_base().value()].running = false;
        nodes.run_for(40.0);
        EXPECT_LT(nodes.largest_step_s, 20e-6);
    }
    EXPECT_TRUE(nodes.group.agreed_base());
}

TEST(Election, ANodeThatSleptRejoinsAndCannotWinMeanwhileThoughItWasTheBase) {
    Nodes nodes{60.0, 0.0, -20.0, -50.0};
    nodes.run_for(60.0);
    ASSERT_EQ(nodes.group.agreed_base(), 1);
    NodeGroup::Member& sleeper = nodes.group.members()[1];
    sleeper.running = false;
    nodes.run_for(30.0);
    const sync::SimTime awake = *nodes.group.members()[0].time;
    sleeper.oscillator.origin_s -= 30.0;
    sleeper.running = true;

    nodes.run_for(8.0);
    EXPECT_THAT(nodes.bases, testing::ElementsAre(2));
    EXPECT_NEAR(*sleeper.time - awake, 8.0, 0.001);
    EXPECT_LT(nodes.group.disagreement_s().value(), 0.0003);
}

TEST(Election, HalvesThatWereCutApartComeTogetherAgain) {
    Nodes nodes{90.0, 70.0, 10.0, -60.0, -90.0};
    nodes.run_for(60.0);
    for (const bool cut_off : {true, false}) {
        nodes.group.members()[3].cut_off = cut_off;
        nodes.group.members()[4].cut_off = cut_off;
        nodes.run_for(60.0);
        EXPECT_EQ(nodes.group.agreed_base().has_value(), !cut_off);
    }
    EXPECT_LT(nodes.group.disagreement_s().value(), 0.0003);
}

TEST(Election, ANodeTiedToUtcOutranksTheMeanUntilItLosesUtc) {
    constexpr double epoch_s = 1.8e9;
    Nodes nodes{40.0, 50.0, 60.0, -90.0};
    nodes.run_for(60.0);
    NodeGroup::Member& tied = nodes.group.members()[3];
    nodes.run_for(120.0, [&] {
        const double true_s = nodes.group.true_s();
        tied.node.tie_to_utc(tied.oscillator.read(true_s), {epoch_s + true_s}, 90e-6);
    });
    EXPECT_EQ(nodes.group.agreed_base(), 3);
    EXPECT_NEAR(nodes.group.members()[1].time->s, epoch_s + nodes.group.true_s(), 0.0003);

    nodes.run_for(120.0);
    EXPECT_EQ(nodes.group.agreed_base(), 0);
    EXPECT_LT(nodes.largest_step_s, 20e-6);
}

}  // namespace
}  // namespace lukao::lab
