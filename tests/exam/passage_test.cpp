#include <gmock/gmock.h>

#include "exam/sketch.h"

namespace lukao {
namespace {

/// With the rear axle `outwards_m` to the right of the centre line.
Sketch first_bend(double outwards_m = 0.0) {
    return Sketch(outwards_m, -6.0, 90.0).straight(6.0).arc(5.75 + outwards_m, 135.0);
}

Clauses finish_s_curve(Sketch drive, double outwards_m = 0.0, const Logger& logger = {}) {
    return outcome(drive.arc(outwards_m - 5.75, 135.0).straight(3.0).judge(ItemKind::s_curve, logger));
}

Judgement right_angle(const std::string& before, const std::string& after, double turn_in_y = -2.3) {
    Sketch drive(2.45, -12.0, 90.0);
    drive.signal(before).straight(12.0 + turn_in_y).arc(4.0, 90.0).signal(after).straight(8.0);
    return drive.judge(ItemKind::right_angle);
}

struct HillDrive {
    double bumper_x = 0.0;
    double gap_m = 0.2;
    double wait_s = 4.0;
    bool handbrake = true;
    double roll_back_m = 0.0;

    Clauses judge(const Logger& logger = {}) const {
        Sketch drive(-14.0, 1.706 / 2.0 + gap_m, 0.0);
        drive.straight(14.0 + bumper_x - 3.473).wait(wait_s / 4.0).handbrake(handbrake).wait(wait_s * 0.75);
        return outcome(
            drive.handbrake(false).straight(-roll_back_m, 0.3).straight(8.0).judge(ItemKind::hill, logger));
    }
};

std::string refusal(const std::string& csv) {
    const auto log = read_drive_log(csv, "drive.csv");
    return log ? "" : log.error().message;
}

}  // namespace

TEST(SCurve, TheTyreIsJudgedToTheCentimetreAndTheBodyNotAtAll) {
    // The outer front tyre's far corner is at hypot(r + 0.8325, 2.683), which is 7.5 at r = 6.171.
    EXPECT_EQ(finish_s_curve(first_bend(0.41), 0.41), clean);
    const Judgement judgement = first_bend(0.47).judge(ItemKind::s_curve);
    ASSERT_EQ(outcome(judgement), Clauses{"6.2.3.5 a: 100"});
    const Evidence& evidence = judgement.marks.faults[0].evidence;
    EXPECT_EQ(evidence.part, CarPart::front_right_wheel);
    EXPECT_EQ(evidence.line.en, "right edge line");
    EXPECT_NEAR(*evidence.amount, 0.046, 0.003);
}

TEST(SCurve, EachStopCostsFiveUntilAPassIsOutOfReach) {
    Sketch drive = first_bend();
    for (int stop = 0; stop < 4; ++stop) {
        drive.wait(3.0).straight(0.03, 0.1);
    }
    EXPECT_EQ(finish_s_curve(drive).back(), "passed");
    EXPECT_EQ(finish_s_curve(drive.wait(3.0)), Clauses(5, "6.2.3.5 b: 5"));
}

TEST(SCurve, CreepingIsNotStopping) {
    EXPECT_EQ(finish_s_curve(first_bend().straight(0.15, 0.03)), clean);
    EXPECT_EQ(finish_s_curve(first_bend().straight(0.3, 0.08), 0.0, {.noise_m = 0.01}), clean);
}

TEST(SCurve, BackwardsOrInPartCannotPass) {
    Sketch from_the_exit(-19.632, 14.0, -90.0);
    from_the_exit.straight(5.868).arc(5.75, 135.0).arc(-5.75, 135.0).straight(3.0);
    EXPECT_EQ(outcome(from_the_exit.judge(ItemKind::s_curve)), wrong_route);

    Sketch in_reverse(-19.632, 11.0, 90.0);
    in_reverse.straight(-2.868).arc(-5.75, -135.0).arc(5.75, -135.0).straight(-6.0);
    EXPECT_EQ(outcome(in_reverse.judge(ItemKind::s_curve)), wrong_route);

    EXPECT_EQ(outcome(first_bend().judge(ItemKind::s_curve)), wrong_route);
    EXPECT_EQ(finish_s_curve(Sketch(-9.816, 4.066, 225.0)), wrong_route);
}

TEST(RightAngle, TheIndicatorIsNeededBeforeAndNotAfter) {
    EXPECT_EQ(outcome(right_angle("left", "")), clean);
    EXPECT_EQ(outcome(right_angle("", "")), (Clauses{"6.2.3.6 b: 10", "passed"}));
    EXPECT_EQ(outcome(right_angle("left", "left")), (Clauses{"6.2.3.6 c: 10", "passed"}));
    EXPECT_EQ(outcome(right_angle("right", "right")), (Clauses{"6.2.3.6 b: 10", "6.2.3.6 c: 10", "passed"}));
}

TEST(RightAngle, TurningEarlyOrLateNamesTheWheel) {
    EXPECT_EQ(right_angle("left", "", -3.0).marks.faults.at(0).evidence.part, CarPart::rear_left_wheel);
    EXPECT_EQ(right_angle("left", "", -1.7).marks.faults.at(0).evidence.part, CarPart::front_right_wheel);
}

TEST(RightAngle, AMirroredOneTurnsAndSignalsRight) {
    Site site;
    site.items.push_back(make_item("turn", ItemKind::right_angle, standard_size(ItemKind::right_angle, 4.473),
                                   Frame({}, true)));
    for (const auto& [indicator, score] : {std::pair("right", 100), std::pair("left", 90)}) {
        Sketch drive(2.45, 12.0, -90.0);
        drive.signal(indicator).straight(9.7).arc(-4.0, 90.0).signal("").straight(8.0);
        Examiner examiner(built_in_content()->rules, manual_car(), site, std::vector<std::size_t>{0});
        for (Observation row : must(read_drive_log(drive.csv(), "drive.csv"))) {
            row.speed_mps = 1.0;
            examiner.observe(row);
        }
        EXPECT_EQ(examiner.marks().verdict, Verdict::passed);
        EXPECT_EQ(examiner.marks().score, score);
    }
}

TEST(Hill, TheBumperHasThreeBands) {
    for (const double side : {-1.0, 1.0}) {
        EXPECT_EQ(HillDrive{.bumper_x = 0.14 * side}.judge(), clean);
        EXPECT_EQ(HillDrive{.bumper_x = 0.16 * side}.judge(), (Clauses{"6.2.3.3: 10", "passed"}));
        EXPECT_EQ(HillDrive{.bumper_x = 0.64 * side}.judge(), (Clauses{"6.2.3.3: 10", "passed"}));
        EXPECT_EQ(HillDrive{.bumper_x = 0.66 * side}.judge(), Clauses{"6.2.3.3 a: 100"});
    }
    EXPECT_EQ((HillDrive{.wait_s = 0.0, .handbrake = false}.judge()), Clauses{"6.2.3.3 a: 100"});
}

TEST(Hill, TheSideGapHasThreeBands) {
    EXPECT_EQ(HillDrive{.gap_m = 0.29}.judge(), clean);
    EXPECT_EQ(HillDrive{.gap_m = 0.31}.judge(), (Clauses{"6.2.3.3 e: 10", "passed"}));
    EXPECT_EQ(HillDrive{.gap_m = 0.51}.judge(), Clauses{"6.2.3.3 b: 100"});
}

TEST(Hill, RollingBackIsChargedOnceByItsDistance) {
    for (const Logger& logger : {Logger{}, Logger{.noise_m = 0.01}}) {
        EXPECT_EQ(HillDrive{.roll_back_m = 0.06}.judge(logger), clean);
        EXPECT_EQ(HillDrive{.roll_back_m = 0.25}.judge(logger), (Clauses{"6.2.2.2 d: 10", "passed"}));
        EXPECT_EQ(HillDrive{.roll_back_m = 0.4}.judge(logger), Clauses{"6.2.2.1 g: 100"});
    }
}

TEST(Hill, TheStopNeedsTheParkingBrakeAndMustEndInTime) {
    EXPECT_EQ(HillDrive{.handbrake = false}.judge(), (Clauses{"6.2.3.3: 10", "passed"}));
    EXPECT_EQ((HillDrive{.wait_s = 1.0, .handbrake = false}.judge({.signals = false})), clean);
    EXPECT_EQ(HillDrive{.wait_s = 29.0}.judge(), clean);
    EXPECT_EQ(HillDrive{.wait_s = 31.0}.judge(), Clauses{"6.2.3.3: 100"});
}

TEST(DriveLog, WhatCannotBeJudgedIsRefusedWithItsCause) {
    using testing::HasSubstr;
    EXPECT_THAT(refusal("t,x,y\n0,0,0\n1,1,0\n"), HasSubstr("yaw"));
    EXPECT_THAT(refusal("t,x,y,yaw\n0,0,0,0\n"), HasSubstr("one row is not a drive"));
    EXPECT_THAT(refusal("t,x,y,yaw\n0,0,0,90\n1,0,1,90\n"), HasSubstr("radians, not degrees"));
    EXPECT_THAT(refusal("t,x,y,yaw\n0,0,0,0\n1,0,1,0\n"), HasSubstr("sideways to its yaw"));
    EXPECT_THAT(refusal("t,x,y,yaw\n0,500000,0,0\n1,500001,0,0\n"), HasSubstr("item's own frame"));
    EXPECT_THAT(refusal("t,x,y,yaw\n0,0,0,0\n90000,1,0,0\n"), HasSubstr("t must be in seconds"));
    EXPECT_THAT(refusal("t,x,y,yaw,indicator\n0,0,0,0,\n1,1,0,0,up\n"), HasSubstr(R"(indicator is "up")"));
    EXPECT_THAT(refusal("t,x,y,yaw,handbrake\n0,0,0,0,0\n1,1,0,0,2\n"), HasSubstr(R"(handbrake is "2")"));
}

}  // namespace lukao
