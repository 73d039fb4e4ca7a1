#include "room/puppet.h"

// What a client that has been tampered with cannot do.

namespace lukao::test {

using Cheating = PuppetRoom;

TEST_F(Cheating, NoMixOfFloodingAndReconnectingDrivesFasterThanTime) {
    ConnectionId connection = 1;
    join(connection, hello_from("A"));
    for (int round = 0; round < 200; ++round) {
        for (Tick first_tick = std::max<Tick>(tick() - 20, 1); first_tick < tick() + 40; first_tick += 3) {
            say(connection, creep(connection, first_tick, 5));
        }
        wait(0.05);
        ASSERT_TRUE(heard[connection].closed);
        EXPECT_LE(join(++connection, hello_from("A")).placement.progress.tick, tick());
    }
    EXPECT_EQ(heard[connection].placement.progress.tick, tick());
}

TEST_F(Cheating, InputsMoveOnlyTheSendersCar) {
    const Heard& victim = join(1, hello_from("A"));
    wire::Hello double_of_a = hello_from("B");
    double_of_a.identity.name = "A";
    const Heard& cheat = join(2, double_of_a);
    wait(1.0);
    wire::Inputs inputs = creep(2, 1, 60);
    inputs.view.shown = {{victim.welcome.value().id, 0}};
    say(2, inputs);
    wait(0.1);
    EXPECT_NE(cheat.state.exact, cheat.placement.car);
    EXPECT_EQ(victim.state.exact, victim.placement.car);
}

TEST_F(Cheating, AScoreThatAClientSendsIsNotTaken) {
    const Marks passed{.verdict = Verdict::passed, .score = 100};
    const std::vector<wire::RoomMessage> claims{
        wire::Progress{1, {.mode = Mode::test, .verdict = Verdict::passed}},
        wire::Event{1, 2, AttemptEnded{1, Outcome::passed, passed, "{}"}},
        LearnerReport{1, {.verdict = Verdict::passed}, {.passed = 5}},
    };
    ConnectionId connection = 0;
    for (const wire::RoomMessage& claim : claims) {
        join(++connection, hello_from("A"));
        request(connection, {.kind = wire::Request::Kind::start_test});
        room.receive(connection, wire::encode(claim), now_s);
        wait(0.1);
        EXPECT_TRUE(heard[connection].closed);
        EXPECT_TRUE(join(++connection, hello_from("A")).placement.progress.status.examined());
    }
    EXPECT_TRUE(attempts.empty());
}

TEST_F(Cheating, TheCoachsBrakeHoldsWhateverTheInputsSay) {
    const Heard& by = join(1, hello_from("A"));
    room.open(2, now_s, {"coach", "Coach", true});
    say(2, wire::Hello{.content_revision = yard()->revision, .console = true});
    say(2, Order{everybody, order::Brake{}});
    wait(1.0);
    wire::Inputs inputs = creep(1, 1, 60);
    inputs.view.events_received = 2;
    say(1, inputs);
    wait(0.1);
    EXPECT_EQ(by.state.tick, 60);
    EXPECT_EQ(by.state.exact.value().speed_mps, 0.0);
}

}  // namespace lukao::test
