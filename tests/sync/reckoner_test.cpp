#include "lukao/sync/reckoner.h"

#include <gmock/gmock.h>

#include "sync/motions.h"

namespace lukao::sync {
namespace {

constexpr std::array moving_models{Model::velocity, Model::acceleration, Model::fit1,
                                   Model::fit2,     Model::fit3,         Model::adaptive};
constexpr std::array trend_models{Model::acceleration, Model::fit1, Model::fit2, Model::fit3,
                                  Model::adaptive};

/// After an update every 0.2 s from zero to `until_s`.
template <class Motion>
Reckoner having_seen(Model model, Motion motion, double until_s) {
    Reckoner reckoner(model);
    for (long step = 0; step <= std::lround(until_s / 0.2); ++step) {
        reckoner.update(motion(0.2 * static_cast<double>(step)));
    }
    return reckoner;
}

double miss_m(const Reckoner& reckoner, const EntityState& truth) {
    return glm::distance(reckoner.at(truth.time).position, truth.position);
}

TEST(Reckoner, TheClassicModelsFollowTheirFormulas) {
    const auto motion = [](double time_s) {
        return straight(time_s, 5.0, 2.0);
    };
    EXPECT_NEAR(having_seen(Model::hold, motion, 1.0).at({2.0}).position.x, 6.0, 1e-9);
    EXPECT_NEAR(having_seen(Model::velocity, motion, 1.0).at({2.0}).position.x, 6.0 + 7.0, 1e-9);
    EXPECT_NEAR(having_seen(Model::acceleration, motion, 1.0).at({2.0}).position.x, 6.0 + 7.0 + 1.0, 1e-9);
}

TEST(Reckoner, EachFitRecoversAVelocityOfItsDegreeFromUnevenUpdates) {
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        const int degree = 1 + round % 3;
        std::array<Vec3, 4> terms{Vec3(20.0, 0.0, 0.0)};
        for (int power = 1; power <= degree; ++power) {
            terms[power] = any_vector(random, 1.0);
        }
        const auto motion = [&](double t) {
            return EntityState{
                {1000.0 + t},
                (terms[0] + (terms[1] / 2.0 + (terms[2] / 3.0 + terms[3] / 4.0 * t) * t) * t) * t,
                terms[0] + (terms[1] + (terms[2] + terms[3] * t) * t) * t};
        };
        Reckoner reckoner(std::array{Model::fit1, Model::fit2, Model::fit3}[degree - 1]);
        for (int step = -8; step <= 0; ++step) {
            reckoner.update(motion(0.15 * step + random.uniform(-0.06, 0.06)));
        }
        ASSERT_LT(miss_m(reckoner, motion(1.0)), 1e-6) << degree;
    }
}

TEST(Reckoner, AFitLooksBackOneSecondOnly) {
    const auto motion = [](double time_s) {
        EntityState state = straight(time_s, 10.0);
        state.velocity.x += time_s < 1.9 ? 3.0 : 0.0;
        return state;
    };
    EXPECT_GT(miss_m(having_seen(Model::fit1, motion, 2.8), motion(3.8)), 0.5);
    EXPECT_LT(miss_m(having_seen(Model::fit1, motion, 3.0), motion(4.0)), 1e-9);
}

TEST(Reckoner, TooFewUpdatesOrEqualTimesFallBackToConstantVelocity) {
    for (const Model model : moving_models) {
        Reckoner reckoner(model);
        EXPECT_EQ(reckoner.at({1.0}).position, Vec3(0.0));
        for (const double time_s : {1.0, 1.0, 1.0, 0.5, 1.0 + 1e-9, 1.2, 1.2}) {
            reckoner.update(straight(time_s, 10.0));
            EXPECT_LT(miss_m(reckoner, straight(2.0, 10.0)), 1e-6) << model_names[static_cast<int>(model)];
        }
    }
}

TEST(Reckoner, IsFiniteAndContinuousFromAStraightLineToATightTurn) {
    const auto ahead = [](Model model, double turn_rate_radps) {
        const auto motion = [&](double time_s) {
            const double yaw_rad = turn_rate_radps * time_s;
            const double chord_m =
                yaw_rad == 0.0 ? 10.0 * time_s : 20.0 * portable::sin(yaw_rad / 2.0) / turn_rate_radps;
            return EntityState{{time_s},
                               Vec3(direction(yaw_rad / 2.0) * chord_m, 0.0),
                               Vec3(direction(yaw_rad) * 10.0, 0.0),
                               attitude_of({yaw_rad})};
        };
        return having_seen(model, motion, 1.0).at({1.5}).position;
    };
    for (const Model model : moving_models) {
        EXPECT_LT(glm::distance(ahead(model, 0.0), Vec3(15.0, 0.0, 0.0)), 1e-9);
        double rate_radps = 1.0;
        for (int power = 0; power <= 12; ++power, rate_radps /= 10.0) {
            // In 1.5 s at 10 m/s, the turn itself moves the car 11.25 m sideways for each radian a second.
            EXPECT_LT(glm::distance(ahead(model, rate_radps), ahead(model, 0.0)), 12.5 * rate_radps + 1e-9);
        }
    }
}

TEST(Reckoner, ABrakingEntityStopsRatherThanBacksUp) {
    for (const double sign : {1.0, -1.0}) {
        const auto motion = [&](double time_s) {
            return straight(time_s, 10.0 * sign, -4.0 * sign);
        };
        for (const Model model : trend_models) {
            const EntityState expected = having_seen(model, motion, 2.0).at({4.0});
            EXPECT_NEAR(expected.position.x, 12.5 * sign, 0.15) << model_names[static_cast<int>(model)];
            EXPECT_LT(glm::length(expected.velocity), 0.1);
        }
    }
}

TEST(Reckoner, AStoppedEntityStaysPutAndThenReverses) {
    const auto motion = [](double time_s) {
        EntityState state = straight(std::min(time_s, 2.0), 4.0, -2.0);
        const EntityState back = straight(std::max(time_s - 2.4, 0.0), 0.0, -1.0);
        return EntityState{{time_s}, state.position + back.position, state.velocity + back.velocity};
    };
    for (const Model model : trend_models) {
        EXPECT_EQ(having_seen(model, motion, 2.2).at({9.0}).position, motion(2.2).position);
        EXPECT_LT(miss_m(having_seen(model, motion, 3.0), motion(3.5)), 0.05)
            << model_names[static_cast<int>(model)];
    }
}

TEST(Reckoner, WhatCameBeforeATeleportIsNotExtrapolated) {
    for (const Model model : moving_models) {
        Reckoner reckoner =
            having_seen(model, [](double time_s) { return straight(time_s, 10.0, 1.0); }, 1.0);
        const EntityState placed{{1.2}, {500.0, 500.0, 0.0}, {0.0, 3.0, 0.0}};
        reckoner.update(placed);
        EXPECT_LT(miss_m(reckoner, coast(placed, {2.2})), 0.05) << model_names[static_cast<int>(model)];
    }
}

TEST(Reckoner, AThrownBallFallsAgain) {
    const auto motion = [](double t) {
        return EntityState{{t}, {3.0 * t, 0.0, (12.0 - 4.9 * t) * t}, {3.0, 0.0, 12.0 - 9.8 * t}};
    };
    EXPECT_LT(miss_m(having_seen(Model::fit1, motion, 1.0), motion(2.0)), 1e-9);
    EXPECT_LT(miss_m(having_seen(Model::adaptive, motion, 2.0), motion(2.5)), 0.3);
}

TEST(Reckoner, AdaptiveLearnsAWeaveThatNoFixedModelFollows) {
    const auto motion = [](double t) {
        return EntityState{{t},
                           {12.0 * t, portable::sin(2.0 * t), 0.5 * portable::cos(t)},
                           {12.0, 2.0 * portable::cos(2.0 * t), -0.5 * portable::sin(t)}};
    };
    const auto total_miss_m = [&](Model model) {
        Reckoner reckoner = having_seen(model, motion, 30.0);
        double total_m = 0.0;
        for (int step = 151; step < 200; ++step) {
            reckoner.update(motion(0.2 * step));
            total_m += miss_m(reckoner, motion(0.2 * step + 1.0));
        }
        return total_m;
    };
    const double adaptive_m = total_miss_m(Model::adaptive);
    for (const Model model : {Model::velocity, Model::acceleration, Model::fit1, Model::fit2, Model::fit3}) {
        EXPECT_LT(adaptive_m, total_miss_m(model) / 4.0);
    }
}

TEST(Reckoner, NoSequenceOfUpdatesMakesItLoseItsNumbers) {
    Random random(2);
    for (const Model model : moving_models) {
        Reckoner reckoner(model);
        EntityState state;
        for (int round = 0; round < 600; ++round) {
            state = coast(state, state.time + (random.chance(0.2) ? 0.0 : random.exponential(0.2)) - 0.01);
            state.position += any_vector(random, random.chance(0.05) ? 1000.0 : 0.1);
            state.velocity = random.chance(0.1) ? Vec3(0.0) : state.velocity + any_vector(random, 3.0);
            state.attitude = any_attitude(random);
            reckoner.update(state);
            const EntityState expected = reckoner.at(state.time + random.exponential(1.0));
            ASSERT_TRUE(std::isfinite(glm::length(expected.position + expected.velocity)));
            ASSERT_NEAR(glm::length(expected.attitude), 1.0, 1e-9);
        }
    }
}

}  // namespace
}  // namespace lukao::sync
