#include "lukao/lab/clock_trial.h"

#include <gmock/gmock.h>

#include "lukao/lab/frames.h"
#include "lukao/lab/latency_trace.h"
#include "support/built_in.h"
#include "support/outside_data.h"

namespace lukao::lab {
namespace {

ClockTrial clock_trial_on(std::string_view link, std::uint64_t seed = 1) {
    ClockTrial trial{.link = *sync::named_link(link)};
    trial.link.seed = seed;
    return trial;
}

TEST(Targets, TheClockOverAnHour) {
    for (const auto& [link, limit_s] : {std::pair("wan", 0.0004), std::pair("mobile", 0.0015)}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const ClockScore score = must(score_clock(clock_trial_on(link, seed)));
            EXPECT_LE(score.filtered.p95_s, limit_s);
            EXPECT_LE(score.filtered.p95_s, score.raw.p95_s / 20.0);
            EXPECT_LE(score.exchanges, 1000);
            EXPECT_GE(score.within_uncertainty, 0.8);
        }
    }
}

TEST(Targets, NewClientsAfterTwoSeconds) {
    EXPECT_LE(score_joining(clock_trial_on("wan")).value().p95_s, 0.002);
}

TEST(ClockTrial, AFinerAccuracyIsBoughtWithMoreExchanges) {
    ClockTrial trial = clock_trial_on("mobile");
    trial.duration_s = 1800.0;
    const ClockScore usual = must(score_clock(trial));
    trial.clock.accuracy_s = 0.0001;
    const ClockScore fine = must(score_clock(trial));
    EXPECT_GT(fine.exchanges, 2 * usual.exchanges);
    EXPECT_LT(fine.filtered.p95_s, usual.filtered.p95_s);
}

TEST(ClockTrial, ACoarseTimerCostsHalfItsStepAndNoFloodOfExchanges) {
    for (const std::string_view link : {"lan", "wan"}) {
        ClockTrial trial = clock_trial_on(link);
        trial.oscillator.tick_s = 0.0156;
        const ClockScore score = must(score_clock(trial));
        EXPECT_LE(score.filtered.p95_s, 0.008) << link;
        EXPECT_LE(score.exchanges, 1000) << link;
    }
}

TEST(ClockTrial, RidesOutTheStallsOfRecordedNetworks) {
    if (outside_files("network").empty()) {
        GTEST_SKIP() << "there are no latency traces beside the checkout";
    }
    for (const std::filesystem::path& file : outside_files("network")) {
        const ClockScore score = must(score_clock({.link = {.trace = must(read_latency_trace(file))}}));
        EXPECT_LE(score.filtered.p95_s, 0.0004) << file;
        EXPECT_LE(score.exchanges, 1000) << file;
    }
}

TEST(ClockTrial, ADeadLinkIsAnErrorAndNotAScore) {
    EXPECT_FALSE(score_clock({.link = {.loss = 1.0}, .duration_s = 60.0}));
    EXPECT_FALSE(score_joining({.link = {.loss = 1.0}}, 2.0, 5));
}

/// A follower on wan that has had a minute to settle.
class SteppedClock : public testing::Test {
protected:
    SteppedClock() {
        run_for(60.0);
    }

    /// Returns the error at the end.
    double run_for(double seconds) {
        for (int frame = 0; frame < seconds * frames_per_s; ++frame) {
            true_s += 1.0 / frames_per_s;
            const sync::SimTime next = follower.run_frame(true_s);
            EXPECT_GE(next, time);
            time = next;
        }
        return std::abs(time.s - true_s);
    }

    FollowedClock follower{{}, *sync::named_link("wan"), {}};
    double true_s = 0.0;
    sync::SimTime time;
};

TEST_F(SteppedClock, AnHourEitherWayNeverShowsInSimulationTime) {
    for (const double step_s : {3600.0, -3600.0}) {
        follower.oscillator().origin_s += step_s;
        EXPECT_LT(run_for(0.05), 0.02);
        EXPECT_LT(run_for(3.0), 0.002);
        run_for(30.0);
    }
}

TEST_F(SteppedClock, ASmallStepIsFoundAndSlewedAway) {
    for (const double step_s : {0.01, -0.01, 0.006, 0.02, -0.05, -0.02, 0.05, 0.2, -0.2, 2.0}) {
        follower.oscillator().origin_s += step_s;
        EXPECT_LT(run_for(40.0), 0.001) << step_s;
    }
}

TEST_F(SteppedClock, SleepIsAStepAndNotDrift) {
    // The machine's clock stands still for 30 s, so nothing tells it of the sleep but the next exchange.
    true_s += 30.0;
    follower.oscillator().origin_s -= 30.0;
    EXPECT_LT(run_for(sync::ClockSettings{}.max_interval_s + 1.0), 0.002);
    run_for(30.0);
    EXPECT_NEAR(follower.clock().estimate().rate, -100e-6, 20e-6);
}

}  // namespace
}  // namespace lukao::lab
