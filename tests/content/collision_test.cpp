#include <gtest/gtest.h>

#include "lukao/content/site_surroundings.h"
#include "support/built_in.h"

namespace lukao {
namespace {

/// Drives straight until something is hit, or the time is up.
CarState drive_straight(CarState car, Gear gear, double seconds, std::span<const OtherCar> others = {}) {
    Controls controls = car.controls;
    controls.lever = gear;
    controls.parking_brake = false;
    const SiteSurroundings surroundings(*built_in_content(), others);
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        car = step(automatic_car(), car, controls, surroundings);
        if (car.contact != Contact::none) {
            break;
        }
    }
    return car;
}

CarState car_at(const Pose& pose, double speed_mps = 0.0) {
    CarState car =
        parked_car(automatic_car(), pose, Readiness::running, SiteSurroundings(*built_in_content()));
    car.speed_mps = speed_mps;
    return car;
}

Quad body_at(Vec2 position) {
    return body_outline(automatic_car().shape, {position, 0.0});
}

}  // namespace

TEST(Collision, AKerbStopsTheWheelsAtAnySpeedAndAngle) {
    // The apron's east kerb runs along x = 16.
    for (const double speed_mps : {1.0, 12.0, 45.0}) {
        for (const double degrees : {0.0, 45.0, 80.0}) {
            const CarState car =
                drive_straight(car_at({{13.0, 26.0}, to_radians(degrees)}, speed_mps), Gear::drive, 20.0);
            EXPECT_EQ(car.contact, Contact::kerb) << speed_mps << " m/s at " << degrees;
            EXPECT_EQ(car.speed_mps, 0.0);
            EXPECT_LE(footprint(automatic_car().shape, car.pose).wheels[front_right].x, 16.0);
        }
    }
}

TEST(Collision, ACarCanAlwaysBackAway) {
    const CarState stuck = drive_straight(car_at({{10.0, 30.0}, 0.3}), Gear::drive, 20.0);
    ASSERT_EQ(stuck.contact, Contact::kerb);
    const CarState freed = drive_straight(stuck, Gear::reverse, 4.0);
    EXPECT_EQ(freed.contact, Contact::none);
    EXPECT_GT(glm::distance(freed.pose.position, stuck.pose.position), 2.0);
}

TEST(Collision, APoleStopsTheBody) {
    const Item& hill = built_in_item("2/hill");
    const CarState car =
        drive_straight(car_at(hill.frame.to_world(Pose{{-5.0, 0.0}, 0.0}), 4.0), Gear::drive, 5.0);
    EXPECT_EQ(car.contact, Contact::obstacle);
}

TEST(Collision, AnotherCarStopsThisOneOnlyInBothViews) {
    const Quad ahead = body_at({6.0, 0.0});
    const Quad aside = body_at({6.0, 5.0});
    const auto contact_with = [](const OtherCar& other) {
        return drive_straight(car_at({}), Gear::drive, 5.0, {&other, 1}).contact;
    };
    EXPECT_EQ(contact_with({ahead, ahead}), Contact::car);
    EXPECT_EQ(contact_with({ahead, aside}), Contact::none);
    EXPECT_EQ(contact_with({aside, ahead}), Contact::none);
}

TEST(Content, TheSameTextGivesTheSameRevision) {
    const Content& content = *built_in_content();
    EXPECT_EQ(must(parse_content(content.bundle))->revision, content.revision);
    EXPECT_NE(must(parse_content(content.bundle + " "))->revision, content.revision);
    EXPECT_FALSE(parse_content(content.bundle.substr(0, 1000)));
    EXPECT_FALSE(parse_content("[]"));
}

}  // namespace lukao
