#include <gmock/gmock.h>

#include "loopback/driving.h"
#include "lukao/recording/recording.h"
#include "lukao/recording/replay.h"

namespace lukao::test {
namespace {

constexpr RoomSettings colliding{.collide = true};
const Vec2 plain{1000.0, 1000.0};

/// Two places on the empty plain, the second ahead of the first.
std::shared_ptr<const Content> in_line(double gap_m, double yaw_rad = 0.0) {
    return yard_with_parking({{plain, 0.0}, {plain + Vec2(gap_m, 0.0), yaw_rad}});
}

double along_m(const Client& client) {
    return client.car().pose.position.x - plain.x;
}

bool hits_car(Loopback& net, const Client& client, double limit_s) {
    return net.run_until([&] { return client.car().contact == Contact::car; }, limit_s);
}

}  // namespace

TEST(Collisions, AParkedCarStopsAnotherWithNoCorrectionAndIsNotPushed) {
    for (const double round_trip_s : {0.0, 0.15, 3.0}) {
        Loopback net(in_line(15.0, 0.3), colliding);
        Client& driver = seated(net, {.name = "A"}, link_of(round_trip_s));
        const Client& parked = seated(net, {.name = "B"}, link_of(round_trip_s));
        net.run_for(2.0 * round_trip_s + 1.0);
        const CarState before = parked.car();
        net.drive(driver, cruising(3.0));
        ASSERT_TRUE(hits_car(net, driver, 10.0));
        net.run_for(10.0);
        EXPECT_LT(along_m(driver), 11.0);
        EXPECT_EQ(driver.figures().corrections, 0U) << round_trip_s;
        EXPECT_EQ(parked.car().pose, before.pose);
        EXPECT_EQ(parked.figures().corrections, 0U);
    }
}

TEST(Collisions, CarsPassThroughWhereTheRoomSaysSo) {
    Loopback net(in_line(15.0));
    Client& driver = seated(net, {.name = "A"});
    seated(net, {.name = "B"});
    net.drive(driver, cruising(3.0));
    EXPECT_FALSE(hits_car(net, driver, 10.0));
    EXPECT_GT(along_m(driver), 20.0);
    EXPECT_FALSE(driver.ghost());
    EXPECT_FALSE(driver.others().at(0).looks.ghost);
    EXPECT_EQ(driver.figures().corrections, 0U);
}

TEST(Collisions, ACarThatHasGoneDoesNotStopOneThatStillSeesIt) {
    Loopback net(in_line(8.0), colliding);
    Client& slow = seated(net, {.name = "A"}, link_of(3.0));
    Client& quick = seated(net, {.name = "B"});
    net.run_for(8.0);
    net.drive(slow, cruising(4.0));
    net.run_for(0.8);
    net.drive(quick, cruising(8.0));
    ASSERT_TRUE(hits_car(net, slow, 5.0)) << "on its own screen";
    const double stopped_at_m = along_m(slow);

    // The correction is faded.
    double worst_jump_m = 0.0;
    net.run_for(1.0);
    std::array<Vec3, 2> last{slow.drawn().position, slow.drawn().position};
    int frames = 0;
    net.run_until(
        [&] {
            if (++frames > 2) {
                worst_jump_m =
                    std::max(worst_jump_m, glm::length(slow.drawn().position - 2.0 * last[1] + last[0]));
            }
            last = {last[1], slow.drawn().position};
            return false;
        },
        8.0);
    EXPECT_GE(slow.figures().corrections, 1U);
    EXPECT_GT(along_m(slow), stopped_at_m + 30.0);
    EXPECT_LT(worst_jump_m, 0.01);
    EXPECT_LT(distance_m(slow.drawn().pose, slow.car().pose), 0.1);
}

TEST(Collisions, ACarThatTheDriverCouldNotYetSeeDoesNotStopThem) {
    // B waits beside A's road, and pulls across it less than a one-way delay before A gets there.
    Loopback net(yard_with_parking({{plain, 0.0}, {plain + Vec2(40.0, -5.0), pi / 2.0}}), colliding);
    Client& slow = seated(net, {.name = "A"}, link_of(6.0));
    Client& quick = seated(net, {.name = "B"});
    net.run_for(15.0);
    net.drive(slow, cruising(8.0));
    ASSERT_TRUE(net.run_until([&] { return along_m(slow) > 18.0; }, 20.0));
    net.drive(quick, [](const CarState& car) {
        return cruise(car, car.pose.position.y < plain.y - 4.0 ? 1.5 : 0.0);
    });

    bool overlapped = false;
    net.run_until(
        [&] {
            overlapped =
                overlapped || overlap_depth(body_outline(slow.spec().shape, slow.car().pose),
                                            body_outline(quick.spec().shape, quick.car().pose)) > 0.2;
            return false;
        },
        15.0);
    EXPECT_TRUE(overlapped);
    EXPECT_GT(along_m(slow), 100.0);
    EXPECT_EQ(slow.figures().corrections, 0U);
}

TEST(Collisions, APausedOrSilentCarIsAGhostUntilItIsClear) {
    for (const bool announced : {true, false}) {
        Loopback net(in_line(10.0), colliding);
        Client& driver = seated(net, {.name = "A"});
        Client& sleeper = seated(net, {.name = "B"});
        net.run_for(1.0);
        EXPECT_FALSE(driver.others().at(0).looks.ghost);
        if (announced) {
            sleeper.pause(net.clock_s(sleeper));
        }
        net.freeze(sleeper, true);
        net.run_for(announced ? 0.5 : 4.5);
        EXPECT_EQ(driver.others().at(0).looks.ghost, announced);
        net.run_for(1.0);
        EXPECT_TRUE(driver.others().at(0).looks.ghost);

        net.drive(driver, [](const CarState& car) {
            return cruise(car, car.pose.position.x < plain.x + 8.0 ? 2.0 : 0.0);
        });
        EXPECT_FALSE(hits_car(net, driver, 10.0));
        net.freeze(sleeper, false);
        sleeper.resume(net.clock_s(sleeper));
        net.run_for(3.0);
        EXPECT_TRUE(sleeper.ghost());
        EXPECT_FALSE(driver.ghost());

        net.drive(driver, cruising(2.0));
        EXPECT_FALSE(hits_car(net, driver, 6.0));
        EXPECT_FALSE(sleeper.ghost());
        EXPECT_EQ(driver.figures().corrections, 0U);
    }
}

TEST(Collisions, AGhostDoesNotTurnSolidRightInFrontOfAMovingCar) {
    Loopback net(in_line(30.0), colliding);
    Client& driver = seated(net, {.name = "A"});
    Client& sleeper = seated(net, {.name = "B"});
    sleeper.pause(net.clock_s(sleeper));
    net.drive(driver, cruising(4.0));
    ASSERT_TRUE(net.run_until([&] { return along_m(driver) > 21.0; }, 20.0));
    sleeper.resume(net.clock_s(sleeper));
    EXPECT_FALSE(hits_car(net, driver, 5.0));
    EXPECT_FALSE(sleeper.ghost());
}

TEST(Collisions, BrushingAKerbCausesNoCorrection) {
    for (const double degrees : {1.0, 3.0, 10.0}) {
        // The apron's east kerb runs north along x = 16.
        Loopback net(yard_with_parking({{{14.8, 20.0}, to_radians(90.0 - degrees)}}), colliding);
        sync::LinkSettings link = link_of(0.15);
        link.loss = 0.05;
        Client& client = seated(net, {.name = "A"}, link);
        net.drive(client, cruising(3.0));
        ASSERT_TRUE(net.run_until([&] { return client.car().contact == Contact::kerb; }, 20.0)) << degrees;
        net.run_for(3.0);
        net.drive(client, cruising(-1.0, 0.2));
        net.run_for(4.0);
        EXPECT_EQ(client.figures().corrections, 0U) << degrees;
    }
}

TEST(Collisions, TheDriverWhoHitsIsChargedAndTheRecordingReplays) {
    // A free driver stands in the road between the start of a course and its first item.
    const Pose start = yard()->site.courses[0].start;
    Loopback net(yard_with_parking({{plain, 0.0}, Frame(start).to_world(Pose{{8.0, 0.0}, 0.0})}), colliding);
    Client& candidate = seated(net, {.name = "A"}, link_of("wan"));
    seated(net, {.name = "B"}, link_of("wan"));
    placed_by(net, candidate, [&] { candidate.start_test(Subject::yard, 0); });
    std::vector<std::uint64_t> predicted;
    net.drive(candidate, [&, driver = moving_off(true)](const CarState& car) {
        predicted.push_back(hash_of(car));
        return driver(car);
    });
    ASSERT_TRUE(is_recorded(net));
    EXPECT_THAT(rules_broken(net.attempts().at(0).marks.faults), ::testing::ElementsAre("collision"));

    const Recording recording = Recording::from_bytes(net.attempts().at(0).recording).value();
    EXPECT_TRUE(recording.ticks().back().stopped_by_car);
    const std::vector<std::uint64_t> hashes = replay_hashes(*yard(), net.attempts().at(0).recording).value();
    EXPECT_FALSE(std::ranges::search(predicted, std::span(hashes).subspan(3)).empty());
    EXPECT_EQ(candidate.figures().corrections, 0U);
}

TEST(Collisions, AMispredictedCrashIsNeitherChargedNorAnnounced) {
    const Pose start = yard()->site.courses[0].start;
    Loopback net(yard_with_parking({{plain, 0.0}, Frame(start).to_world(Pose{{8.0, 0.0}, 0.0})}), colliding);
    Client& candidate = seated(net, {.name = "A"}, link_of(3.0));
    Client& other = seated(net, {.name = "B"});
    placed_by(net, candidate, [&] { candidate.start_test(Subject::yard, 0); });
    net.run_for(5.0);
    net.drive(candidate, moving_off(true));
    ASSERT_TRUE(net.run_until([&] { return distance_m(candidate.car().pose, start) > 1.8; }, 20.0));
    placed_by(net, other, [&] { other.practise(ItemKind::s_curve, 3); });
    ASSERT_TRUE(hits_car(net, candidate, 3.0)) << "on its own screen";

    // The correction carries the car over the item's entry, which is replayed more than once.
    ASSERT_TRUE(net.run_until([&] { return candidate.status().current_item.has_value(); }, 20.0));
    EXPECT_GE(candidate.figures().corrections, 1U);
    EXPECT_THAT(candidate.status().faults, ::testing::IsEmpty());
    EXPECT_THAT(speech(candidate.take_events()),
                ::testing::ElementsAre(yard()->rules.prompts.begin.en, title_of(ItemKind::bay).en));
}

}  // namespace lukao::test
