#include <gmock/gmock.h>

#include "loopback/driving.h"

namespace lukao::test {

/// A right-angle turn with one deduction, for comparing an interrupted drive with a smooth one.
class Resume : public ::testing::Test {
protected:
    Client& begin(Loopback& room, const sync::LinkSettings& link = link_of("wan")) {
        Client& client = seated(room, {.name = "A", .seat_token = token}, link);
        room.drive(client, right_angle_driver(client, false));
        practise(room, client, ItemKind::right_angle);
        room.run_for(5.0);
        return client;
    }

    void SetUp() override {
        Loopback smooth(yard());
        Client& client = begin(smooth);
        ASSERT_TRUE(reaches_verdict(smooth, client));
        smooth.run_for(1.0);
        expected = smooth.attempts().at(0);
        expected_speech = speech(client.take_events());
    }

    void expect_same_attempt(const Client& client) {
        ASSERT_TRUE(reaches_verdict(net, client));
        net.run_for(2.0);
        ASSERT_EQ(net.attempts().size(), 1U);
        EXPECT_EQ(net.attempts().front().marks, expected.marks);
        EXPECT_TRUE(net.attempts().front().recording == expected.recording);
        EXPECT_EQ(client.figures().corrections, 0U);
        EXPECT_EQ(net.room().roster().size(), 1U);
    }

    const std::string token = "the-token-of-this-tab";
    Loopback net{yard()};
    FinishedAttempt expected;
    std::vector<std::string> expected_speech;
};

TEST_F(Resume, AReloadNeedsOnlyTheToken) {
    Client& before = begin(net);
    before.pause(net.clock_s(before));
    const CarState car = before.car();
    const DriverId id = before.id();
    ASSERT_GT(car.speed_mps, 1.0);
    net.leave(before);
    net.run_for(30.0);

    Client& after = net.join({.seat_token = token}, link_of("wan"));
    net.drive(after, right_angle_driver(after, false));
    ASSERT_TRUE(net.run_until([&] { return after.placements() == 1; }, 5.0));
    EXPECT_EQ(after.id(), id);
    EXPECT_EQ(after.car(), car);
    EXPECT_EQ(after.status().mode, Mode::practice);
    expect_same_attempt(after);
    EXPECT_EQ(net.attempts().at(0).name, "A");
}

TEST_F(Resume, AHiddenTabCostsNothingHoweverLong) {
    Client& client = begin(net);
    for (const double hidden_s : {5.0, 60.0, 590.0, 900.0}) {
        client.pause(net.clock_s(client));
        net.freeze(client, true);
        const CarState car = client.car();
        net.run_for(2.0);
        const std::uint64_t received = client.figures().bytes_received;
        EXPECT_TRUE(net.room().roster().at(0).away);
        net.run_for(hidden_s);
        EXPECT_LT(client.figures().bytes_received, received + 100);

        net.freeze(client, false);
        client.resume(net.clock_s(client));
        EXPECT_EQ(client.car(), car);
        ASSERT_TRUE(net.run_until([&] { return client.car() != car; }, 3.0)) << hidden_s;
        EXPECT_LT(distance_m(client.car().pose, car.pose), 0.1);
        net.run_for(0.5);
    }
    EXPECT_EQ(client.placements(), 2U);
    expect_same_attempt(client);
}

TEST_F(Resume, FramesThatStopUnannouncedAreNotCaughtUp) {
    Client& client = begin(net);
    for (const double stopped_s : {5.0, 55.0, 600.0}) {
        const Pose pose = client.car().pose;
        net.freeze(client, true);
        net.run_for(6.0);
        const std::uint64_t received = client.figures().bytes_received;
        net.run_for(stopped_s);
        EXPECT_LT(client.figures().bytes_received, received + 100) << "states would pile up";
        net.freeze(client, false);
        net.run_for(1.0);
        EXPECT_LT(distance_m(client.car().pose, pose), 1.3 * 1.6) << stopped_s;
    }
    expect_same_attempt(client);
}

TEST_F(Resume, ADroppedConnectionResendsWhatWasDrivenMeanwhile) {
    Client& client = begin(net);
    net.drop(client);
    net.run_for(5.0);
    EXPECT_EQ(client.phase(), Phase::reconnecting);
    EXPECT_GT(client.car().speed_mps, 1.0);
    net.run_for(11.0);
    EXPECT_EQ(client.phase(), Phase::paused);
    EXPECT_NEAR(client.figures().unacknowledged_s, 15.0, 1e-9);

    net.run_for(100.0);
    net.reconnect(client);
    expect_same_attempt(client);
    EXPECT_EQ(client.phase(), Phase::driving);
    EXPECT_EQ(speech(client.take_events()), expected_speech);
}

TEST_F(Resume, EventsComeExactlyOnceHoweverOftenTheConnectionDrops) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        net = Loopback(yard());
        Random random(seed);
        Client& client = seated(net, {.name = "A"}, link_of("mobile", seed));
        net.drive(client, right_angle_driver(client, false));
        client.practise(ItemKind::right_angle);
        std::vector<ClientEvent> events;
        for (int drops = 0; drops < 200 && only<AttemptEnded>(events).empty(); ++drops) {
            net.run_for(random.uniform(0.0, 0.6));
            net.reconnect(client);
            std::ranges::move(client.take_events(), std::back_inserter(events));
        }
        expect_same_attempt(client);
        std::ranges::move(client.take_events(), std::back_inserter(events));
        EXPECT_EQ(speech(events), expected_speech) << seed;
        EXPECT_EQ(only<AttemptEnded>(events).size(), 1U) << seed;
        EXPECT_EQ(client.placements(), 2U) << seed;
    }
}

TEST_F(Resume, AMachineClockThatJumpsChangesNoTick) {
    Client& client = begin(net);
    for (const double jump_s : {3600.0, -3600.0, 4.0, -30.0}) {
        net.step_clock(client, jump_s);
        net.run_for(2.0);
    }
    expect_same_attempt(client);
}

TEST_F(Resume, AClientThatRanAheadOfTheRoomWaitsForItAndLosesNothing) {
    Client& client = begin(net);
    net.step_clock(client, 4.0);
    ASSERT_TRUE(net.run_until([&] { return client.refusal().has_value(); }, 1.0));
    EXPECT_EQ(client.refusal()->code, RefusalCode::inputs_too_early);
    EXPECT_TRUE(net.run_until([&] { return client.phase() == Phase::driving; }, 4.5));
    expect_same_attempt(client);
}

TEST_F(Resume, ASeatIsKeptTenMinutesAndItsAttemptThenAbandoned) {
    Client& client = begin(net);
    const DriverId id = client.id();
    net.drop(client);
    net.run_for(595.0);
    EXPECT_TRUE(net.attempts().empty());
    net.run_for(10.0);
    EXPECT_EQ(net.attempts().at(0).outcome, Outcome::abandoned);
    EXPECT_TRUE(net.room().empty());

    net.reconnect(client);
    net.run_for(3.0);
    EXPECT_EQ(client.phase(), Phase::driving);
    EXPECT_NE(client.id(), id);
    EXPECT_EQ(client.status().mode, Mode::free);
    EXPECT_LT(client.figures().unacknowledged_s, 1.5);
}

TEST_F(Resume, AClientOutlivesARestartOfTheRoom) {
    Client& client = begin(net);
    net.drop(client);
    // The new room's time starts again from nothing.
    net.room() = Room(yard(), {}, net.now_s());
    net.reconnect(client);
    // The first welcome is lost, so the next one is to a seat that exists, and has the same id as the old
    // one.
    ASSERT_TRUE(net.run_until([&] { return !net.room().roster().empty(); }, 2.0));
    net.reconnect(client);
    net.run_for(2.0);
    EXPECT_EQ(client.status().mode, Mode::free);
    client.take_events();
    practise(net, client, ItemKind::right_angle);
    expect_same_attempt(client);
    EXPECT_EQ(speech(client.take_events()), expected_speech);
}

TEST_F(Resume, ADuplicatedTabTakesTheSeatAndTheFirstStaysOut) {
    Client& first = begin(net);
    Client& second = seated(net, {.name = "Other", .seat_token = token});
    net.drive(second, right_angle_driver(second, false));
    net.run_for(3.0);
    EXPECT_EQ(first.phase(), Phase::refused);
    EXPECT_EQ(first.refusal()->code, RefusalCode::replaced);
    EXPECT_EQ(second.phase(), Phase::driving);
    EXPECT_EQ(second.roster().at(0).name, "A");

    // Should it come back, it must take the car as the other tab left it.
    net.reconnect(first);
    net.run_for(1.0);
    EXPECT_EQ(first.phase(), Phase::driving);
    EXPECT_LT(distance_m(first.car().pose, second.car().pose), 2.0);
    EXPECT_LT(first.figures().unacknowledged_s, 1.0);
}

TEST(Tabs, TwoOfOneBrowserAreTwoDrivers) {
    Loopback net(yard());
    const Client& one = seated(net, {"A", LicenceClass::c2, "one-key-for-both-tabs", "the-first-tabs-token"});
    const Client& two =
        seated(net, {"A", LicenceClass::c1, "one-key-for-both-tabs", "the-second-tabs-token"});
    net.run_for(1.0);
    ASSERT_EQ(one.others().size(), 1U);
    EXPECT_EQ(one.others().front().id, two.id());
    EXPECT_EQ(one.others().front().looks.licence_class, LicenceClass::c1);
    EXPECT_GT(distance_m(one.car().pose, two.car().pose), 2.0);
}

}  // namespace lukao::test
