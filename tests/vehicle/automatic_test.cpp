#include <gtest/gtest.h>

#include "lukao/math/random.h"
#include "lukao/vehicle/performance.h"
#include "vehicle/rig.h"

namespace lukao {

TEST(PapersCar, MeasuresThePapersFigures) {
    const Performance measured = measure_performance(automatic_car());
    EXPECT_NEAR(measured.accel_0_100_s.value_or(0.0), 10.2, 0.03 * 10.2);
    EXPECT_NEAR(measured.brake_100_0_m, 35.3, 0.03 * 35.3);
    EXPECT_NEAR(measured.turn_radius_m, 5.4, 0.05);
}

TEST(Performance, AHeavierCarIsSlower) {
    for (const CarSpec& car : built_in_content()->cars) {
        CarSpec heavy = car;
        heavy.mass_kg *= 1.3;
        EXPECT_GT(measure_performance(heavy).accel_0_100_s, 1.1 * *measure_performance(car).accel_0_100_s);
        EXPECT_GT(measure_performance(heavy).brake_100_0_m, measure_performance(car).brake_100_0_m);
        EXPECT_NEAR(measure_performance(heavy).turn_radius_m, car.turn_radius_m, 0.01);
    }
}

TEST(Automatic, CreepsBothWaysAndTheBrakeSetsThePace) {
    for (const Gear gear : {Gear::drive, Gear::reverse}) {
        Rig rig(automatic_car());
        rig.select(gear);
        rig.hold(15.0);
        EXPECT_NEAR(rig.car.speed_mps * gear_direction(gear), 1.7, 0.3);
        rig.controls.brake = quantise_pedal(0.18);
        rig.hold(15.0);
        EXPECT_NEAR(rig.car.speed_mps * gear_direction(gear), 0.6, 0.3);
        rig.controls.brake = quantise_pedal(0.4);
        rig.hold(3.0);
        EXPECT_EQ(rig.car.speed_mps, 0.0);
        EXPECT_TRUE(rig.car.engine_running);
    }
}

TEST(Automatic, ParkHoldsOnTheHillAndNeutralDoesNot) {
    Rig rig(automatic_car(), test_hill);
    rig.select(Gear::park);
    rig.hold(5.0);
    EXPECT_EQ(rig.car.pose.position.x, 0.0);
    rig.select(Gear::neutral);
    rig.hold(2.0);
    EXPECT_LT(rig.car.pose.position.x, -1.0);
}

TEST(Automatic, StartsOnlyInParkOrNeutral) {
    Rig rig(automatic_car(), Vec2{0.0}, Readiness::cold);
    rig.controls.ignition = Ignition::start;
    rig.controls.lever = Gear::drive;
    rig.hold(3.0);
    EXPECT_FALSE(rig.car.engine_running);
    rig.controls.lever = Gear::park;
    rig.hold(1.0);
    EXPECT_TRUE(rig.car.engine_running);
}

TEST(Automatic, RefusesReverseAtSpeedAndSurvivesAnEmergencyStop) {
    Rig rig(automatic_car());
    rig.select(Gear::drive);
    rig.controls.throttle = full_pedal;
    rig.hold(10.0);
    rig.controls.throttle = 0;
    rig.select(Gear::reverse);
    EXPECT_EQ(rig.car.gear, Gear::neutral);
    rig.select(Gear::drive);
    rig.hold(5.0);
    rig.controls.brake = full_pedal;
    rig.hold(5.0);
    EXPECT_EQ(rig.car.speed_mps, 0.0);
    EXPECT_TRUE(rig.car.engine_running);
}

TEST(Steering, ACarAtRestDoesNotTurn) {
    Rig rig(automatic_car());
    rig.controls.steering = full_lock;
    rig.hold(2.0);
    EXPECT_EQ(rig.car.pose, Pose{});
}

TEST(Steering, TheRadiusIsFixedUntilGripRunsOut) {
    const auto radius_at = [](double speed_mps) {
        Rig rig(automatic_car());
        rig.select(Gear::neutral);
        rig.car.speed_mps = speed_mps;
        rig.controls.steering = full_lock / 2;
        rig.hold(tick_s);
        return glm::length(rig.car.pose.position) / rig.car.pose.yaw_rad;
    };
    const CarSpec& car = automatic_car();
    EXPECT_NEAR(radius_at(1.0), 2.0 * car.axle_turn_radius_m(), 1e-3);
    EXPECT_NEAR(radius_at(8.0), 2.0 * car.axle_turn_radius_m(), 1e-3);
    EXPECT_NEAR(radius_at(20.0), 20.0 * 20.0 / (car.tyre_grip * 9.81), 0.1);
}

TEST(Ground, GivesPitchAndRoll) {
    const Rig rig(automatic_car(), {0.1, 0.05});
    EXPECT_NEAR(std::tan(rig.car.pitch_rad), 0.1, 1e-9);
    EXPECT_NEAR(std::tan(rig.car.roll_rad), 0.05, 1e-9);
    const Vec3 up = attitude_of(rig.car) * Vec3{0.0, 0.0, 1.0};
    EXPECT_LT(glm::distance(up, glm::normalize(Vec3{-0.1, -0.05, 1.0})), 1e-3);
}

TEST(Step, StaysWithinBoundsUnderAnyControls) {
    Random random(5);
    for (const CarSpec& spec : built_in_content()->cars) {
        Rig rig(spec, test_hill);
        for (int change = 0; change < 1500; ++change) {
            rig.controls.steering = quantise_steering(random.uniform(-1.0, 1.0));
            rig.controls.throttle = quantise_pedal(random.uniform(-0.5, 1.5));
            rig.controls.brake = quantise_pedal(random.uniform(-3.0, 1.0));
            rig.controls.clutch = quantise_pedal(random.uniform(-1.0, 2.0));
            rig.controls.lever = static_cast<Gear>(random.below(enum_names<Gear>.size()));
            rig.controls.ignition = random.chance(0.05) ? Ignition::off : Ignition::start;
            rig.controls.parking_brake = random.chance(0.1);
            const double before_mps = rig.car.speed_mps;
            rig.hold(0.25);
            ASSERT_LT(std::abs(rig.car.speed_mps - before_mps), 0.25 * 2.0 * spec.tyre_grip * 9.81);
            ASSERT_GE(rig.car.engine_rpm, 0.0);
            ASSERT_LT(rig.car.engine_rpm, 15000.0);
        }
    }
}

TEST(CarState, EveryFieldChangesTheHash) {
    int count = 0;
    const CarState plain;
    CarState::each_field(plain, [&](const auto&) { ++count; });
    for (int changed = 0; changed < count; ++changed) {
        CarState state;
        int index = 0;
        CarState::each_field(state, [&]<class Field>(Field& field) {
            field = index++ == changed ? static_cast<Field>(1) : field;
        });
        EXPECT_NE(hash_of(state), hash_of(plain)) << "field " << changed;
    }
}

}  // namespace lukao
