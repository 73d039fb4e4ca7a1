#include "lukao/sync/codec.h"

#include <gmock/gmock.h>

#include "sync/motions.h"

namespace lukao::sync {
namespace {

constexpr Precision usual;

EntityState any_state(Random& random) {
    return {{random.uniform(-1e6, 1e6)},
            any_vector(random, random.chance(0.5) ? 1e7 : 1.0),
            any_vector(random, 400.0),
            any_attitude(random),
            {random.below(4), static_cast<std::uint32_t>(random.next())}};
}

TEST(Codec, ErrorsAreWithinHalfAStepForBothSigns) {
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        const EntityState state = any_state(random);
        const EntityState rounded = restore(quantise(state, usual), usual);
        for (int axis = 0; axis < 3; ++axis) {
            ASSERT_NEAR(rounded.position[axis], state.position[axis], 0.005 + 1e-8);
            ASSERT_NEAR(rounded.velocity[axis], state.velocity[axis], 0.01 + 1e-8);
        }
        ASSERT_LE(angle_between(rounded.attitude, state.attitude), to_radians(3 * 0.05));
        ASSERT_EQ(rounded.words, state.words);
    }
}

TEST(Codec, ZeroIsExact) {
    EXPECT_EQ(quantise({}, usual), Quantised{});
    EXPECT_EQ(restore({}, usual), EntityState{});
}

TEST(Codec, EveryAngleCodeSurvivesBeingEncodedAgain) {
    const auto survives = [](const Quantised::Triple& angles, const Precision& precision) {
        const Quantised code{.angles = angles};
        return quantise(restore(code, precision), precision) == code;
    };
    for (std::int32_t step = -1799; step <= 1800; ++step) {
        ASSERT_TRUE(survives({step, 0, 0}, usual) && survives({0, step / 2, 0}, usual) &&
                    survives({0, 0, step}, usual))
            << step;
    }
    // Every combination, on a grid coarse enough to list. Straight up or down, roll is given to yaw.
    for (std::int32_t code = 0; code < 24 * 13 * 24; ++code) {
        const std::int32_t pitch = code / 24 % 13 - 6;
        const std::int32_t roll = std::abs(pitch) == 6 ? 0 : code / (24 * 13) - 11;
        ASSERT_TRUE(survives({code % 24 - 11, pitch, roll}, {.angle_steps = 24})) << code;
    }
}

TEST(Codec, AQuaternionAndItsNegativeHaveOneCode) {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        const Quat attitude = any_attitude(random);
        ASSERT_EQ(quantise({.attitude = attitude}, usual), quantise({.attitude = -attitude}, usual));
    }
}

TEST(Codec, WhatIsOutOfRangeIsClampedAndWhatIsNoNumberIsZero) {
    const double no_number = std::numeric_limits<double>::quiet_NaN();
    const Quantised state = quantise(
        {{no_number}, {1e300, -1e300, no_number}, Vec3(no_number), Quat(no_number, 0.0, 0.0, 0.0)}, usual);
    EXPECT_EQ(state, (Quantised{.position = {INT32_MAX, -INT32_MAX, 0}}));
}

TEST(Codec, DeltasAreExactHoweverTheEntityMoves) {
    Random random(3);
    Bytes bytes;
    BitWriter writer(bytes);
    std::vector<Quantised> states{quantise(any_state(random), usual)};
    Baseline sent = write_state(writer, states.back());
    for (int index = 1; index < 2000; ++index) {
        states.push_back(quantise(random.chance(0.3) ? any_state(random) : circling(index * 0.1), usual));
        sent = write_delta(writer, states.back(), sent, 1 + index % 5, usual);
    }
    ASSERT_TRUE(writer.ok());

    BitReader reader(bytes);
    Baseline received = read_state(reader);
    for (int index = 1; index < 2000; ++index) {
        received = read_delta(reader, received, 1 + index % 5, usual);
        ASSERT_EQ(received.state, states[index]);
    }
    EXPECT_TRUE(reader.finished());
}

TEST(Codec, ACarOnARoundaboutTakesUnderThreeBytesOfDelta) {
    Bytes bytes;
    BitWriter writer(bytes);
    Baseline baseline = write_state(writer, quantise(circling(0.0), usual));
    for (int index = 1; index < 300; ++index) {
        baseline = write_delta(writer, quantise(circling(index * 0.1), usual), baseline, 1, usual);
    }
    EXPECT_LT(bytes.size(), 3 * 300);
}

TEST(Attitude, AnglesTurnsAndSlerpAgree) {
    Random random(4);
    for (int round = 0; round < 1000; ++round) {
        const Quat from = any_attitude(random);
        const Quat to = any_attitude(random);
        ASSERT_LT(angle_between(attitude_of(angles_of(from)), from), 1e-12);
        ASSERT_LT(angle_between(turned(from, turn_between(from, to)), to), 1e-12);
        ASSERT_NEAR(angle_between(from, slerp(from, -to, 0.25)), angle_between(from, to) / 4.0, 1e-12);
    }
}

}  // namespace
}  // namespace lukao::sync
