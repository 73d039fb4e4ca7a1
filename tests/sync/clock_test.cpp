#include "lukao/sync/clock.h"

#include <gmock/gmock.h>

#include <concepts>

#include "sync/motions.h"

namespace lukao::sync {
namespace {

static_assert(!std::convertible_to<MachineTime, SimTime> && !std::convertible_to<NaturalTime, SimTime> &&
              !std::convertible_to<double, SimTime> &&
              !std::equality_comparable_with<MachineTime, NaturalTime>);

/// With a clock that is `offset_s` ahead at zero, and gains `rate`.
Exchange exchange_at(double asked_s, double up_s, double down_s, double offset_s, double rate = 0.0) {
    const double heard_s = (asked_s + up_s) * (1.0 + rate) + offset_s;
    return {{asked_s}, heard_s, heard_s, {asked_s + up_s + down_s}};
}

TEST(Exchange, GivesOffsetAndRoundTripFromFourStamps) {
    const Exchange exchange{{10.0}, 110.25, 110.75, {11.0}};
    EXPECT_DOUBLE_EQ(exchange.offset_s(), 100.0);
    EXPECT_DOUBLE_EQ(exchange.round_trip_s(), 0.5);
}

TEST(OffsetEstimator, RecoversAPlantedLineWithinItsStatedDoubtDespiteOutliers) {
    Random random(1);
    int within = 0;
    for (int round = 0; round < 100; ++round) {
        const double offset_s = random.uniform(-1e5, 1e5);
        const double rate = random.uniform(-300e-6, 300e-6);
        const auto delay_s = [&] {
            return 0.02 + random.exponential(0.004) + (random.chance(0.05) ? 0.5 : 0.0);
        };
        OffsetEstimator estimator;
        const int count = 5 + round % 50;
        for (int index = 0; index < count; ++index) {
            const double up_s = delay_s();
            estimator.add(exchange_at(2.0 * index, up_s, delay_s(), offset_s, rate));
        }
        const OffsetEstimate& estimate = estimator.estimate();
        const double error_s = std::abs(estimate.offset_s - (offset_s + rate * estimate.at.s));
        ASSERT_LT(error_s, 0.03 / count);
        within += error_s <= 2.0 * estimate.offset_deviation_s &&
                          std::abs(estimate.rate - rate) <= 3.0 * estimate.rate_deviation
                      ? 1
                      : 0;
    }
    EXPECT_GE(within, 85);
}

TEST(OffsetEstimator, StalledPingsDoNotMoveIt) {
    OffsetEstimator estimator;
    for (int index = 0; index < 60; ++index) {
        const double stall_s = index < 40 ? 0.0 : 0.2 + 0.04 * (index - 40);
        EXPECT_EQ(estimator.add(exchange_at(2.0 * index, 0.02, 0.02 + stall_s, 7.0)),
                  OffsetEstimator::Outcome::used);
    }
    EXPECT_NEAR(estimator.estimate().offset_s, 7.0, 1e-5);
}

TEST(OffsetEstimator, IgnoresRepeatsAndImpossibleStampsAndOneLie) {
    using enum OffsetEstimator::Outcome;
    OffsetEstimator estimator;
    for (int index = 0; index < 10; ++index) {
        estimator.add(exchange_at(index, 0.01, 0.01, 7.0));
    }
    EXPECT_EQ(estimator.add(exchange_at(9.0, 0.01, 0.5, 7.0)), ignored);
    EXPECT_EQ(estimator.add({{10.0}, 17.0, 19.0, {10.1}}), ignored);
    EXPECT_EQ(estimator.add({{11.0}, 18.0, 17.0, {11.1}}), ignored);
    EXPECT_EQ(estimator.add(exchange_at(12.0, 0.01, 0.01, 3600.0)), contradicting);
    EXPECT_EQ(estimator.add(exchange_at(13.0, 0.01, 0.01, 7.0)), used);
    EXPECT_NEAR(estimator.estimate().offset_s, 7.0, 1e-5);
}

TEST(SlewedClock, NeverRunsBackwardsWhateverItIsTold) {
    Random random(2);
    SlewedClock clock;
    MachineTime now;
    clock.steer(now, {100.0}, 0.0);
    for (int round = 0; round < 20000; ++round) {
        const SimTime before = clock.time();
        now = now + (random.chance(0.01) ? random.uniform(-3600.0, 3600.0) : random.exponential(frame_s));
        clock.advance(now);
        if (random.chance(0.05)) {
            clock.steer(now, before + random.normal(0.0, 2.0), random.uniform(-0.02, 0.02));
        }
        ASSERT_GE(clock.time(), before);
    }
}

TEST(SlewedClock, SlewsACorrectionEitherWay) {
    for (const double error_s : {-0.3, 0.3}) {
        SlewedClock clock;
        clock.steer({0.0}, {100.0}, 0.0);
        clock.steer({0.0}, {100.0 + error_s}, 0.0);
        SimTime before{100.0};
        for (int frame = 1; frame <= 300; ++frame) {
            clock.advance({frame * frame_s});
            ASSERT_NEAR(clock.time() - before, frame_s, 0.2501 * frame_s);
            before = clock.time();
        }
        EXPECT_NEAR(clock.time().s, 105.0 + error_s, 1e-5);
    }
}

TEST(Clock, LocksOnThreeRepliesToItsOwnRequestsAndNoOthers) {
    Clock clock;
    int replies = 0;
    for (int frame = 0; replies < 3; ++frame) {
        const MachineTime now{frame * frame_s};
        EXPECT_FALSE(clock.locked());
        clock.receive(answer({now + 5.0}, {9999.0}), now + 0.001);
        if (const std::optional<TimeRequest> request = clock.poll(now)) {
            const TimeReply reply = answer(*decode<TimeRequest>(encode(*request)), {now.s + 50.002});
            clock.receive(*decode<TimeReply>(encode(reply)), now + 0.004);
            ++replies;
        }
    }
    EXPECT_TRUE(clock.locked());
    EXPECT_NEAR(clock.now({1.0}).s, 51.0, 1e-4);
    EXPECT_NEAR(clock.round_trip_s(), 0.004, 1e-9);
}

}  // namespace
}  // namespace lukao::sync
