#include <gtest/gtest.h>

#include "lukao/vehicle/clutch.h"
#include "vehicle/rig.h"

namespace lukao {
namespace {

double bite_point() {
    return std::get<ManualGearbox>(manual_car().gearbox).bite_point;
}

void creep(Rig& rig, double speed_mps, double seconds) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        rig.controls.clutch = quantise_pedal(creeping_clutch_pedal(rig.spec, rig.car, speed_mps));
        rig.hold(tick_s);
    }
}

}  // namespace

TEST(Clutch, PullsOnlyPastTheBitePointAndDipsTheRevs) {
    Rig rig(manual_car());
    rig.select(Gear::first);
    rig.controls.clutch = quantise_pedal(bite_point() + 0.01);
    rig.hold(2.0);
    EXPECT_EQ(rig.car.speed_mps, 0.0);

    const double idle_rpm = rig.car.engine_rpm;
    rig.controls.clutch = quantise_pedal(bite_point() - 0.2);
    rig.hold(0.5);
    EXPECT_GT(rig.car.speed_mps, 0.1);
    EXPECT_LT(rig.car.engine_rpm, idle_rpm - 40.0);
}

TEST(Clutch, OnePedalPositionHoldsOneCreepingSpeed) {
    Rig rig(manual_car());
    rig.select(Gear::first);
    rig.controls.clutch = quantise_pedal(0.51);
    rig.hold(90.0);
    const double settled_mps = rig.car.speed_mps;
    rig.hold(30.0);
    EXPECT_NEAR(rig.car.speed_mps, settled_mps, 0.02);
    EXPECT_GT(settled_mps, 0.2);
    EXPECT_LT(settled_mps, 1.2);
}

TEST(Clutch, LetOutGentlyTheCarIdlesAlong) {
    Rig rig(manual_car());
    rig.select(Gear::first);
    while (rig.controls.clutch > 0) {
        --rig.controls.clutch;
        rig.hold(0.03);
    }
    EXPECT_TRUE(rig.car.engine_running);
    EXPECT_NEAR(rig.car.speed_mps, 1.6, 0.1);
}

TEST(Clutch, DumpedOrForgottenItStallsTheEngine) {
    Rig dumped(manual_car());
    dumped.select(Gear::first);
    dumped.controls.clutch = 0;
    dumped.hold(1.0);
    EXPECT_FALSE(dumped.car.engine_running);

    Rig forgotten(manual_car());
    forgotten.select(Gear::first);
    creep(forgotten, 1.5, 10.0);
    forgotten.controls.clutch = 0;
    forgotten.hold(2.0);
    ASSERT_TRUE(forgotten.car.engine_running);
    forgotten.controls.brake = quantise_pedal(0.7);
    forgotten.hold(2.0);
    EXPECT_FALSE(forgotten.car.engine_running);
}

TEST(Clutch, TheCreepingPedalHoldsItsSpeedOnAnySlope) {
    for (const Vec2 gradient : {Vec2{0.0}, test_hill}) {
        Rig rig(manual_car(), gradient);
        rig.select(Gear::first);
        creep(rig, 0.7, 10.0);
        EXPECT_NEAR(rig.car.speed_mps, 0.7, 0.05);
    }
}

TEST(Manual, RollsBackOnTheHillUnlessTheParkingBrakeIsOn) {
    Rig rig(manual_car(), test_hill);
    rig.hold(10.0);
    EXPECT_EQ(rig.car.pose.position.x, 0.0);
    rig.select(Gear::first);
    rig.hold(1.0);
    // Gravity less rolling resistance gives 0.83 m/s².
    EXPECT_NEAR(rig.car.pose.position.x, -0.42, 0.03);
}

TEST(Manual, AGearGoesInOnlyWithTheClutchDown) {
    Rig rig(manual_car());
    rig.controls.lever = Gear::first;
    rig.hold(1.0);
    EXPECT_EQ(rig.car.gear, Gear::neutral);
    rig.controls.clutch = full_pedal;
    rig.hold(tick_s);
    EXPECT_EQ(rig.car.gear, Gear::first);
}

TEST(Manual, EachGearIsFasterAtTheSameRevs) {
    double last_mps_per_rpm = 0.0;
    for (const Gear gear : {Gear::first, Gear::second, Gear::third, Gear::fourth, Gear::fifth}) {
        Rig rig(manual_car());
        rig.car.speed_mps = 10.0;
        rig.select(gear);
        rig.controls.clutch = 0;
        rig.hold(2.0);
        EXPECT_GT(rig.car.speed_mps / rig.car.engine_rpm, 1.2 * last_mps_per_rpm);
        last_mps_per_rpm = rig.car.speed_mps / rig.car.engine_rpm;
    }
}

TEST(Manual, TheKeyStartsAndStopsTheEngine) {
    Rig rig(manual_car(), Vec2{0.0}, Readiness::cold);
    rig.controls.ignition = Ignition::start;
    rig.hold(1.0);
    rig.controls.ignition = Ignition::on;
    rig.hold(2.0);
    EXPECT_NEAR(rig.car.engine_rpm, rig.spec.engine.idle_rpm, 5.0);
    rig.controls.ignition = Ignition::off;
    rig.hold(2.0);
    EXPECT_EQ(rig.car.engine_rpm, 0.0);
}

}  // namespace lukao
