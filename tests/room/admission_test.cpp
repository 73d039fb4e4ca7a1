#include <gmock/gmock.h>

#include "protocol/arbitrary.h"
#include "room/puppet.h"

namespace lukao::test {

using Admission = PuppetRoom;

TEST_F(Admission, ABadHelloIsRefusedWithItsCauseAndTakesNoSeat) {
    const auto refusal_of = [&](const std::function<void(wire::Hello&)>& spoil) {
        wire::Hello hello = hello_from("A");
        spoil(hello);
        const Heard& by = join(heard.size() + 1, hello);
        EXPECT_TRUE(by.closed);
        return by.refusal.value();
    };
    EXPECT_EQ(refusal_of([](wire::Hello& hello) { hello.content_revision = "stale"; }),
              (Refusal{RefusalCode::wrong_content, "the room runs content revision " + yard()->revision}));
    EXPECT_EQ(refusal_of([](wire::Hello& hello) { hello.identity.name = " "; }),
              (Refusal{RefusalCode::bad_name, "the name is empty"}));
    EXPECT_EQ(refusal_of([](wire::Hello& hello) { hello.identity.driver_key = "short"; }).code,
              RefusalCode::bad_secret);
    EXPECT_EQ(refusal_of([](wire::Hello& hello) { hello.identity.seat_token = ""; }).code,
              RefusalCode::bad_secret);
    EXPECT_TRUE(room.empty());
}

TEST_F(Admission, AMalformedMessageClosesOnlyItsConnectionAndKeepsTheSeat) {
    const Heard& good = join(1, hello_from("Good"));
    const std::vector<Bytes> messages{{},
                                      {0xff, 0xff, 0xff},
                                      Bytes(1 << 20, 0),
                                      wire::encode(hello_from("Again")),
                                      wire::encode(wire::Inputs{.placement = 99})};
    for (const Bytes& message : messages) {
        const ConnectionId connection = heard.size() + 1;
        const Heard& bad = join(connection, hello_from("Bad"));
        EXPECT_EQ(bad.welcome->id, 2U);
        room.receive(connection, message, now_s);
        wait(0.1);
        EXPECT_TRUE(bad.closed);
        EXPECT_EQ(bad.refusal->code, RefusalCode::malformed);
    }
    say(1, creep(1, 1, 20));
    wait(0.1);
    EXPECT_FALSE(good.closed);
    EXPECT_EQ(good.state.tick, 20);
}

TEST_F(Admission, NothingButAHelloMayComeFirst) {
    room.open(1, now_s);
    say(1, wire::Request{});
    say(1, hello_from("A"));
    say(2, hello_from("Unopened"));
    room.close(3, now_s);
    wait(0.1);
    EXPECT_EQ(heard[1].refusal, (Refusal{RefusalCode::malformed, "the first message must be a hello"}));
    EXPECT_TRUE(room.empty());
}

TEST_F(Admission, AcknowledgingAStateNeverSentIsMalformed) {
    const Heard& by = join(1, hello_from("A"));
    say(1, wire::Inputs{.placement = 1, .view = {by.state.feed, {500}}});
    wait(0.1);
    EXPECT_EQ(by.refusal.value().code, RefusalCode::malformed);
}

TEST_F(Admission, ASilentConnectionTimesOut) {
    room.open(1, now_s);
    const Heard& seated = join(2, hello_from("A"));
    wait(59.0);
    EXPECT_FALSE(heard[1].closed || seated.closed);
    wait(2.0);
    EXPECT_EQ(heard[1].refusal.value().code, RefusalCode::timed_out);
    EXPECT_EQ(seated.refusal.value().code, RefusalCode::timed_out);
    EXPECT_EQ(join(3, hello_from("A")).welcome->id, seated.welcome->id);
}

TEST_F(Admission, AFloodIsCutOff) {
    const Heard& by = join(1, hello_from("A"));
    for (int count = 0; count < 3000; ++count) {
        say(1, sync::TimeRequest{});
    }
    wait(0.1);
    EXPECT_EQ(by.refusal.value().code, RefusalCode::too_many_messages);
}

TEST_F(Admission, NobodyIsSentASecret) {
    join(1, hello_from("Ann"));
    join(2, hello_from("Bob"));
    request(1, {.kind = wire::Request::Kind::practise});
    for (int second = 0; second < 4; ++second) {
        wait(1.0);
        say(1, creep(1, tick() - 59, 60));
        say(2, creep(2, tick() - 59, 60));
    }
    request(1, {});
    ASSERT_EQ(attempts.size(), 1U);

    // A string may start at any bit.
    const auto holds = [](const Bytes& bytes, std::string_view text) {
        for (unsigned shift = 0; shift < 8; ++shift) {
            std::string shifted;
            for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
                shifted += static_cast<char>((bytes[at] | bytes[at + 1] << 8U) >> shift);
            }
            if (shifted.find(text) != std::string::npos) {
                return true;
            }
        }
        return false;
    };
    for (const auto& [connection, by] : heard) {
        EXPECT_TRUE(holds(by.everything, "Ann"));
        EXPECT_FALSE(holds(by.everything, "secret"));
    }
}

TEST_F(Admission, SettingsAreBroughtIntoRange) {
    EXPECT_EQ(Room(yard(), {true, 0, 1000}, 0.0).settings(), (RoomSettings{true, 1, 64}));
}

TEST_F(Admission, DamagedTrafficHarmsNobodyElse) {
    room = Room(yard(), {.collide = true, .capacity = 8}, 0.0);
    const Heard& good = join(1, hello_from("Good"));
    Random random(7);
    ConnectionId connection = 2;
    join(connection, hello_from("Bad"));
    for (int round = 0; round < 4000; ++round) {
        wait(0.05);
        if (heard[connection].closed) {
            heard.erase(connection);
            join(++connection, hello_from(fmt::format("Bad{}", random.below(12))));
        }
        wire::Inputs inputs = creep(connection, tick() - 2, 3);
        inputs.controls[1] = fidget(random, inputs.controls[0], 0.3);
        inputs.view = {heard[connection].state.feed, {1}, {{1, 30}}};
        const wire::Request request{static_cast<wire::Request::Kind>(random.below(5)),
                                    any_choice<ItemKind>(random), any_choice<LicenceClass>(random)};
        const Bytes sound = random.chance(0.9) ? wire::encode(inputs) : wire::encode(request);
        room.receive(connection, random.chance(0.3) ? damaged(random, sound) : sound, now_s);
        say(1, wire::Inputs{.placement = 1, .first_tick = tick(), .controls = {good.placement.car.controls}});
    }
    EXPECT_GT(connection, 100U);
    EXPECT_FALSE(good.closed);
    EXPECT_EQ(good.state.exact->pose, good.placement.car.pose);
}

}  // namespace lukao::test
