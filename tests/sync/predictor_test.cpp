#include "lukao/sync/predictor.h"

#include <gmock/gmock.h>

#include "lukao/sync/fader.h"
#include "sync/motions.h"

namespace lukao::sync {
namespace {

/// The order of inputs shows in the result.
void step_digits(std::uint64_t& state, int input, Tick /*tick*/) {
    state = 10 * state + input;
}

Predictor<std::uint64_t, int> predicting_1234(Tick start) {
    Predictor<std::uint64_t, int> predictor(0, start, [](const std::uint64_t& state) { return state; });
    for (int input = 1; input <= 4; ++input) {
        predictor.advance(start + input, input, step_digits);
    }
    return predictor;
}

TEST(Predictor, ARightPredictionIsConfirmedAndForgotten) {
    auto predictor = predicting_1234(0);
    EXPECT_FALSE(predictor.reconcile(2, 12, step_digits));
    EXPECT_EQ(predictor.state(), 1234);
    EXPECT_EQ(predictor.unconfirmed().size(), 2);
    EXPECT_EQ(predictor.corrections(), 0);
}

TEST(Predictor, AWrongOneIsReplayedOnceFromTheAuthoritysStateEvenPast32Bits) {
    for (const Tick start : {Tick{0}, Tick{INT16_MAX} - 2, Tick{INT32_MAX} - 2, Tick{UINT32_MAX} - 2}) {
        auto predictor = predicting_1234(start);
        EXPECT_FALSE(predictor.confirm(start + 2, 92));
        EXPECT_TRUE(predictor.reconcile(start + 2, 92, step_digits));
        // A repeat, something older, and the next in turn.
        EXPECT_FALSE(predictor.reconcile(start + 2, 92, step_digits));
        EXPECT_FALSE(predictor.reconcile(start + 1, 5, step_digits));
        EXPECT_TRUE(predictor.confirm(start + 3, 923));
        EXPECT_EQ(predictor.state(), 9234);
        EXPECT_EQ(predictor.corrections(), 1);
    }
}

TEST(Fader, ACollisionIsFadedAtAnySpeedEvenAtRest) {
    for (const double speed_mps : {0.0, 0.1, 1.0, 15.0}) {
        for (const double error_m : {0.01, 0.3, 2.0}) {
            const auto truth = [&](double time_s) {
                EntityState state = straight(time_s, speed_mps);
                state.position.y = error_m;
                state.attitude = attitude_of({0.2});
                return state;
            };
            Fader fader;
            fader.correct(straight(0.0, speed_mps), truth(0.0));
            std::vector<EntityState> frames{straight(-frame_s, speed_mps), fader.drawn(truth(0.0))};
            for (int frame = 1; frame <= 150; ++frame) {
                fader.advance(frame_s);
                frames.push_back(fader.drawn(truth(frame * frame_s)));
                ASSERT_LE(frames.back().position.y, error_m * 1.01);
            }
            EXPECT_LT(jump_in(frames), 0.0025);
            EXPECT_LT(angle_between(frames[2].attitude, frames[0].attitude), 0.002);
            EXPECT_NEAR(frames.back().position.y, error_m, 1e-3);
            EXPECT_LT(angle_between(frames.back().attitude, truth(0.0).attitude), 1e-3);
        }
    }
}

TEST(Fader, AddsLessToAnEntityThatIsAlreadyAcceleratingHard) {
    const auto moved_m = [](double entity_mps2) {
        Fader fader;
        fader.correct({.position = {10.0, 0.0, 0.0}}, {});
        fader.advance(0.1, entity_mps2);
        return 10.0 - fader.drawn({}).position.x;
    };
    EXPECT_NEAR(moved_m(0.0), 18.0 * 0.01 / 2.0, 1e-9);
    EXPECT_NEAR(moved_m(12.0), 12.0 * 0.01 / 2.0, 1e-9);
    EXPECT_NEAR(moved_m(100.0), 6.0 * 0.01 / 2.0, 1e-9);
}

}  // namespace
}  // namespace lukao::sync
