#include "lukao/sync/smoother.h"

#include <gmock/gmock.h>

#include "sync/connection.h"
#include "sync/motions.h"

namespace lukao::sync {
namespace {

/// Twenty seconds of frames, for states that are sent ten times a second and take `delay_of(sent_s)`.
template <class Motion, class Delay>
std::vector<EntityState> frames_drawn(Motion motion, Delay delay_of, const SmoothSettings& settings = {},
                                      int copies = 1) {
    std::vector<std::pair<double, EntityState>> arrivals;
    for (int copy = 0; copy < 200 * copies; ++copy) {
        const int step = copy / copies;
        arrivals.emplace_back(0.1 * step + delay_of(0.1 * step), motion(0.1 * step));
    }
    std::ranges::sort(arrivals, {}, [](const auto& arrival) { return arrival.first; });

    Smoother smoother(settings);
    std::vector<EntityState> frames;
    auto next = arrivals.begin();
    for (int frame = 60; frame < 1200; ++frame) {
        for (; next != arrivals.end() && next->first <= frame * frame_s; ++next) {
            smoother.add(next->second, {next->first});
        }
        frames.push_back(smoother.show({frame * frame_s}));
    }
    return frames;
}

EntityState round_and_round(double time_s) {
    return circling(time_s);
}

double promptly(double /*sent_s*/) {
    return 0.03;
}

TEST(Hermite, MeetsBothEndsAndItsVelocityIsItsSlope) {
    const EntityState from = circling(1.0);
    const EntityState to = circling(2.0);
    for (const EntityState& end : {from, to}) {
        EXPECT_LT(glm::distance(interpolate(from, to, end.time).position, end.position), 1e-12);
        EXPECT_LT(glm::distance(interpolate(from, to, end.time).velocity, end.velocity), 1e-12);
    }
    const Vec3 travel = interpolate(from, to, {1.3001}).position - interpolate(from, to, {1.2999}).position;
    EXPECT_LT(glm::distance(travel / 0.0002, interpolate(from, to, {1.3}).velocity), 1e-6);
    EXPECT_LT(glm::distance(interpolate(from, to, {1.5}).position, circling(1.5).position), 0.005);
}

TEST(Smoother, ShowsThePresentOnAQuickLinkAndThePastOnASlowOne) {
    const EntityState quick = frames_drawn(round_and_round, promptly).back();
    EXPECT_NEAR(quick.time.s, 1199 * frame_s, 1e-6);
    EXPECT_LT(glm::distance(quick.position, circling(quick.time.s).position), 0.01);

    const EntityState slow = frames_drawn(round_and_round, [](double) { return 0.9; }).back();
    EXPECT_NEAR(slow.time.s, 1199 * frame_s - (0.9 + 0.1 - SmoothSettings{}.horizon_s), 0.01);
    EXPECT_LT(glm::distance(slow.position, circling(slow.time.s).position), 0.02);
}

TEST(Smoother, ShuffledRepeatedAndBunchedStatesWithinTheBufferDrawTheSamePath) {
    const SmoothSettings buffered{.min_delay_s = 0.5};
    Random random(1);
    const auto orderly = frames_drawn(round_and_round, promptly, buffered);
    const auto shuffled =
        frames_drawn(round_and_round, [&](double) { return random.uniform(0.0, 0.38); }, buffered, 2);
    const auto bunched =
        frames_drawn(round_and_round, [](double sent_s) { return 0.35 - std::fmod(sent_s, 0.35); }, buffered);
    for (std::size_t frame = 0; frame < orderly.size(); ++frame) {
        ASSERT_LT(glm::distance(shuffled[frame].position, orderly[frame].position), 1e-9) << frame;
        ASSERT_LT(glm::distance(bunched[frame].position, orderly[frame].position), 1e-9) << frame;
    }
}

TEST(Smoother, AfterAStallAndABurstItMovesAgainWithoutOvershooting) {
    for (const double stall_s : {0.5, 1.0, 3.0, 10.0}) {
        const double end_s = 5.0 + stall_s;
        const auto delay_of = [&](double sent_s) {
            return sent_s > 5.0 ? std::max(end_s - sent_s, 0.03) : 0.03;
        };
        const auto frames = frames_drawn([](double time_s) { return straight(time_s, 10.0); }, delay_of);
        for (std::size_t index = 1; index < frames.size(); ++index) {
            const double now_s = 1.0 + static_cast<double>(index) * frame_s;
            const double speed_mps = (frames[index].position.x - frames[index - 1].position.x) / frame_s;
            ASSERT_GE(speed_mps, now_s > end_s + 2.0 ? 9.0 : -1e-9) << stall_s << " at " << now_s;
            ASSERT_LE(frames[index].position.x, 10.0 * now_s + 0.01) << stall_s << " at " << now_s;
        }
        EXPECT_NEAR(frames.back().time.s, 1199 * frame_s, 0.05) << stall_s;
    }
}

TEST(Smoother, ATeleportIsShownAsOneAndNotAsAFlight) {
    const auto motion = [](double time_s) {
        EntityState state = straight(time_s, 1.0);
        state.position.y = time_s < 10.0 ? 0.0 : 100.0;
        return state;
    };
    for (const double min_delay_s : {0.0, 0.5}) {
        const auto frames = frames_drawn(motion, promptly, {.min_delay_s = min_delay_s});
        for (const EntityState& frame : frames) {
            ASSERT_THAT(frame.position.y, testing::AnyOf(0.0, 100.0));
        }
        EXPECT_EQ(frames.back().position.y, 100.0);
    }
}

TEST(Smoother, EachClassicSchemeHasItsFault) {
    const auto drawn = [](Scheme scheme) {
        return frames_drawn(round_and_round, promptly, {.scheme = scheme});
    };
    const auto astray_m = [](const EntityState& frame) {
        return glm::distance(frame.position, circling(frame.time.s).position);
    };
    EXPECT_GT(astray_m(drawn(Scheme::v1).back()), 0.3);
    EXPECT_GT(jump_in(drawn(Scheme::v2)), 0.7);
    EXPECT_NEAR(drawn(Scheme::paper).back().time.s, 1199 * frame_s - 0.13, 1e-6);
    EXPECT_LT(jump_in(drawn(Scheme::paper)), 0.005);
    EXPECT_LT(jump_in(drawn(Scheme::standard)), 0.005);
}

TEST(Smoother, TwiceRoundARoundaboutWithQuaternionsOfEitherSignItNeverSpins) {
    Random random(2);
    Connection connection;
    Scene scene;
    std::optional<Quat> last;
    for (int frame = 0; frame < 24 * 60; ++frame) {
        const double now_s = frame * frame_s;
        if (frame % 6 == 0) {
            EntityState state = circling(now_s);
            state.attitude = random.chance(0.5) ? -state.attitude : state.attitude;
            scene.set(0, state);
            connection.exchange(scene, now_s);
        }
        const Quat attitude = connection.receiver.show({now_s})[0].state.attitude;
        // In its first second the drawn car is still making up for not having known that it turns.
        if (now_s > 1.0) {
            ASSERT_LE(angle_between(*last, attitude), 8.0 / 15.0 * frame_s + to_radians(0.1)) << now_s;
        }
        last = attitude;
    }
}

}  // namespace
}  // namespace lukao::sync
