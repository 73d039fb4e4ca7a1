#include "lukao/protocol/car_entity.h"

#include <gtest/gtest.h>

#include "protocol/arbitrary.h"

namespace lukao::test {

TEST(CarEntity, KeepsWhatShowsFromOutside) {
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        const CarState car = any_car(random);
        const auto licence_class = any_choice<LicenceClass>(random);
        const bool ghost = random.chance(0.5);
        const sync::EntityState sent = entity_of(car, round, licence_class, ghost);
        const sync::EntityState entity = sync::restore(sync::quantise(sent, car_precision), car_precision);

        EXPECT_EQ(tick_at(entity.time + 1e-6), round);
        EXPECT_LT(glm::distance(pose_of(entity).position, car.pose.position), 0.0075);
        EXPECT_NEAR(wrap_angle(pose_of(entity).yaw_rad - car.pose.yaw_rad), 0.0, to_radians(0.051));
        EXPECT_NEAR(speed_of(entity), car.speed_mps, 0.02);

        const Controls& controls = car.controls;
        const Appearance looks = appearance_of(entity);
        EXPECT_NEAR(looks.steering, steering_travel(controls.steering), 0.01);
        EXPECT_EQ(looks, (Appearance{licence_class, looks.steering, controls.indicator, controls.lamps,
                                     controls.hazards, controls.brake >= 8, car.gear == Gear::reverse,
                                     controls.horn, ghost}));
    }
}

TEST(CarEntity, ForeignWordsGiveValuesThatCanBeUsedAsIndices) {
    const Appearance looks = appearance_of({.words = {~0U, ~0U}});
    EXPECT_EQ(looks.licence_class, LicenceClass::c2);
    EXPECT_EQ(looks.indicator, Indicator::right);
    EXPECT_EQ(looks.steering, 1.0);
}

}  // namespace lukao::test
