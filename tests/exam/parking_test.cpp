#include <gtest/gtest.h>

#include "exam/sketch.h"

namespace lukao {
namespace {

struct BayDrive {
    double turn_back_x = 5.8;  ///< The front wheels are 2.603 m ahead, and the line is at 7.85.
    double depth_m = 3.95;
    double pause_s = 0.0;  ///< Half way in.
    double parked_s = 3.0;
    int times_parked = 2;

    Sketch sketch(double side = 1.0) const {
        Sketch drive(-12.0 * side, 4.3, side > 0.0 ? 0.0 : 180.0);
        drive.straight(12.0 + turn_back_x).wait(3.0).straight(4.2 - turn_back_x);
        drive.arc(-4.2 * side, -45.0).wait(pause_s).arc(-4.2 * side, -45.0).straight(-depth_m).wait(parked_s);
        if (times_parked == 2) {
            drive.straight(depth_m).arc(4.2 * side, 90.0).straight(1.6).wait(3.0);
            drive.straight(-1.6).arc(4.2 * side, -90.0).straight(-depth_m).wait(3.0);
        }
        return drive.straight(depth_m).arc(-4.2 * side, 90.0).straight(14.0);
    }
};

struct ParallelDrive {
    double start_y = 1.25;
    double start_x = 3.65;
    double pause_s = 0.0;
    double parked_s = 3.0;
    std::string indicator = "left";

    Sketch sketch() const {
        Sketch drive(-10.0, start_y, 0.0);
        drive.straight(10.0 + start_x).wait(3.0).arc(-4.1, -46.0).wait(pause_s).arc(4.1, -46.0);
        return drive.signal(indicator).wait(parked_s).arc(4.1, 46.0).signal("").arc(-4.1, 46.0).straight(1.0);
    }
};

Clauses bay(const BayDrive& drive, const Logger& logger = {}) {
    return outcome(drive.sketch().judge(ItemKind::bay, logger));
}

Clauses parallel(const ParallelDrive& drive, const Logger& logger = {}) {
    return outcome(drive.sketch().judge(ItemKind::parallel, logger));
}

}  // namespace

TEST(Bay, ACleanDrivePassesFromEitherEnd) {
    EXPECT_EQ(bay({}), clean);
    EXPECT_EQ(outcome(BayDrive{}.sketch(-1.0).judge(ItemKind::bay)), clean);
}

TEST(Bay, BothFrontWheelsMustPassTheControlLine) {
    EXPECT_EQ(bay({.turn_back_x = 5.27}), clean);
    const Judgement judgement = BayDrive{.turn_back_x = 5.147}.sketch().judge(ItemKind::bay);
    ASSERT_EQ(outcome(judgement), Clauses{"6.2.3.1 c: 100"});
    EXPECT_NEAR(*judgement.marks.faults[0].evidence.amount, 0.10, 0.002);
}

TEST(Bay, TheWholeBodyMustGoInAndNoFurther) {
    EXPECT_EQ(bay({.depth_m = 3.5}), Clauses{"6.2.3.1 b: 100"});
    EXPECT_EQ(bay({.depth_m = 3.6}), clean);
    EXPECT_EQ(bay({.depth_m = 4.25}), clean);

    // The axle ends at y = 0.1 - depth, the bumper 1 m behind it, and the bay at -5.173.
    const Judgement judgement = BayDrive{.depth_m = 4.35}.sketch().judge(ItemKind::bay);
    ASSERT_EQ(outcome(judgement), Clauses{"6.2.3.1 a: 100"});
    const Evidence& evidence = judgement.marks.faults[0].evidence;
    EXPECT_NEAR(*evidence.amount, 0.077, 0.002);
    EXPECT_EQ(describe(evidence).en, "Rear-right corner, 8 cm over the bay's back line");
    EXPECT_EQ(describe(evidence).zh, "车身右后角越过库位底线 8 厘米");
}

TEST(Bay, OnlyALongStopPartWayIsCharged) {
    EXPECT_EQ(bay({.pause_s = 1.8}), clean);
    EXPECT_EQ(bay({.pause_s = 2.3}), (Clauses{"6.2.3.1 e: 5", "passed"}));
    EXPECT_EQ(bay({.pause_s = 20.0}), (Clauses{"6.2.3.1 e: 5", "passed"}));
}

TEST(Bay, TheClockRunsFromTheFirstReversing) {
    // The legs and the other stops take 53.7 s.
    EXPECT_EQ(bay({.parked_s = 155.0}), clean);
    EXPECT_EQ(bay({.parked_s = 158.0}), Clauses{"6.2.3.1 d: 100"});
}

TEST(Bay, SkippingAnyOfItFails) {
    EXPECT_EQ(bay({.times_parked = 1}), wrong_route);
    EXPECT_EQ(outcome(Sketch(-12.0, 4.3, 0.0).straight(22.0).judge(ItemKind::bay)), wrong_route);
    EXPECT_EQ(outcome(Sketch(-40.0, 30.0, 0.0).straight(5.0).judge(ItemKind::bay)), wrong_route);
}

TEST(Parallel, ACleanDrivePasses) {
    EXPECT_EQ(parallel({}), clean);
}

TEST(Parallel, TheBodyMustBeInOnceParked) {
    EXPECT_EQ(parallel({.start_y = 1.62}), clean);
    EXPECT_EQ(parallel({.start_y = 1.72}), Clauses{"6.2.3.4 a: 100"});
}

TEST(Parallel, EachTouchIsChargedOnce) {
    // Parked well back, the rear corner swings over the line going in, and stays there until the car pulls
    // out.
    EXPECT_EQ(parallel({.start_x = 2.9}), (Clauses{"6.2.3.4 d: 10", "6.2.3.4 a: 100"}));
    // Parked well forward, the side and the nose clip the front corner on the way in and on the way out.
    const Clauses forward = parallel({.start_x = 4.75});
    EXPECT_GE(std::ranges::count(forward, "6.2.3.4 d: 10"), 2);
}

TEST(Parallel, TheLeftIndicatorIsNeededToLeave) {
    EXPECT_EQ(parallel({.indicator = ""}), (Clauses{"6.2.3.4 e: 10", "passed"}));
    EXPECT_EQ(parallel({.indicator = "right"}), (Clauses{"6.2.3.4 e: 10", "passed"}));
}

TEST(Parallel, StopsAndTimeAreCharged) {
    EXPECT_EQ(parallel({.pause_s = 3.0}), (Clauses{"6.2.3.4 f: 5", "passed"}));
    EXPECT_EQ(parallel({.parked_s = 90.0}), Clauses{"6.2.3.4 b: 100"});
    EXPECT_EQ(outcome(Sketch(-10.0, 1.7, 0.0).straight(30.0).judge(ItemKind::parallel)), wrong_route);
}

TEST(Judge, ARuleWithoutItsSignalIsListedAndNotCharged) {
    const ParallelDrive drive{.indicator = ""};
    const auto lists_signal = [](const Judgement& judgement) {
        return std::ranges::count(judgement.not_judged, "parallel-no-signal", &Rule::id) == 1;
    };
    EXPECT_EQ(parallel(drive, {.signals = false}), clean);
    EXPECT_TRUE(lists_signal(drive.sketch().judge(ItemKind::parallel, {.signals = false})));
    EXPECT_FALSE(lists_signal(drive.sketch().judge(ItemKind::parallel)));
}

TEST(Judge, RateAndNoiseChangeNoVerdict) {
    for (const double rate_hz : {5.0, 10.0, 50.0}) {
        for (const double noise_m : {0.0, 0.005, 0.01, 0.02}) {
            for (const std::uint64_t seed : {1, 2}) {
                SCOPED_TRACE(fmt::format("{} Hz, {} m, seed {}", rate_hz, noise_m, seed));
                const Logger logger{rate_hz, noise_m, seed};
                EXPECT_EQ(bay({.pause_s = 1.0, .parked_s = 30.0}, logger), clean);
                EXPECT_EQ(parallel({.pause_s = 4.0}, logger), (Clauses{"6.2.3.4 f: 5", "passed"}));
            }
        }
    }
}

}  // namespace lukao
