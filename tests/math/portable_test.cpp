#include "lukao/math/portable.h"

#include <gtest/gtest.h>

#include <cmath>

#include "lukao/math/random.h"

namespace lukao {

TEST(Portable, AgreesWithTheCLibrary) {
    Random random(1);
    for (int sample = 0; sample < 20000; ++sample) {
        const double x = random.uniform(-1.0, 1.0) * (sample % 2 == 0 ? 7.0 : 1e5);
        const double y = random.uniform(-7.0, 7.0);
        ASSERT_NEAR(portable::sin(x), std::sin(x), 1e-14) << x;
        ASSERT_NEAR(portable::cos(x), std::cos(x), 1e-14) << x;
        ASSERT_NEAR(portable::atan2(y, x), std::atan2(y, x), 1e-14) << y << ", " << x;
        ASSERT_NEAR(portable::exp(y * 50.0) / std::exp(y * 50.0), 1.0, 1e-14) << y;
        ASSERT_NEAR(portable::log(std::abs(x)) / std::log(std::abs(x)), 1.0, 1e-14) << x;
    }
}

TEST(Portable, IsExactWhereItMatters) {
    EXPECT_EQ(portable::sin(0.0), 0.0);
    EXPECT_EQ(portable::cos(0.0), 1.0);
    EXPECT_EQ(portable::atan2(0.0, 0.0), 0.0);
    EXPECT_EQ(portable::atan2(0.0, -1.0), pi);
    EXPECT_EQ(portable::exp(0.0), 1.0);
    EXPECT_EQ(portable::exp(-1e9), 0.0);
    EXPECT_EQ(portable::log(1.0), 0.0);
    EXPECT_EQ(wrap_angle(1.0), 1.0);
    EXPECT_NEAR(wrap_angle(to_radians(350.0)), to_radians(-10.0), 1e-15);
}

TEST(Random, DistributionsHaveTheirMoments) {
    Random random(2);
    constexpr int count = 50000;
    double waits = 0.0;
    double squares = 0.0;
    double picks = 0.0;
    for (int sample = 0; sample < count; ++sample) {
        waits += random.exponential(3.0);
        squares += std::pow(random.normal(1.0, 2.0) - 1.0, 2.0);
        picks += random.below(5);
    }
    EXPECT_NEAR(waits / count, 3.0, 0.05);
    EXPECT_NEAR(squares / count, 4.0, 0.1);
    EXPECT_NEAR(picks / count, 2.0, 0.03);
}

}  // namespace lukao
