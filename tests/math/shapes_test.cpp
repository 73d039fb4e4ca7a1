#include "lukao/math/shapes.h"

#include <gtest/gtest.h>

#include "lukao/math/random.h"

namespace lukao {
namespace {

Frame random_frame(Random& random) {
    const Pose origin{{random.uniform(-3.0, 3.0), random.uniform(-3.0, 3.0)}, random.uniform(-pi, pi)};
    return Frame(origin, random.chance(0.5));
}

Quad random_rectangle(Random& random) {
    const Vec2 half{random.uniform(0.1, 3.0), random.uniform(0.1, 3.0)};
    return place(random_frame(random), {-half, half});
}

bool some_side_enters(const Quad& sides, const Quad& other) {
    for (std::size_t corner = 0; corner < 4; ++corner) {
        if (clip({sides[corner], sides[(corner + 1) % 4]}, other)) {
            return true;
        }
    }
    return false;
}

}  // namespace

TEST(Shapes, OverlapDepthIsTheShortestWayOut) {
    const Quad square = place(Frame(), {{0.0, 0.0}, {2.0, 2.0}});
    EXPECT_NEAR(overlap_depth(square, place(Frame(), {{1.7, 0.5}, {4.0, 1.5}})), 0.3, 1e-12);
    EXPECT_EQ(overlap_depth(square, place(Frame(), {{2.0, 0.0}, {4.0, 2.0}})), 0.0);
}

TEST(Shapes, OverlapAgreesWithClipping) {
    Random random(3);
    for (int sample = 0; sample < 2000; ++sample) {
        const Quad a = random_rectangle(random);
        const Quad b = random_rectangle(random);
        ASSERT_EQ(overlap_depth(a, b) > 0.0, some_side_enters(a, b) || some_side_enters(b, a));
        ASSERT_EQ(overlap_depth(a, b), overlap_depth(b, a));
    }
}

TEST(Frame, UndoesItself) {
    Random random(4);
    for (int sample = 0; sample < 200; ++sample) {
        const Frame frame = random_frame(random);
        const Pose pose = random_frame(random).origin();
        const Pose back = frame.to_local(frame.to_world(pose));
        ASSERT_LT(glm::distance(back.position, pose.position), 1e-12);
        ASSERT_NEAR(wrap_angle(back.yaw_rad - pose.yaw_rad), 0.0, 1e-12);
    }
}

}  // namespace lukao
