#include "lukao/content/site_surroundings.h"
#include "room/puppet.h"

namespace lukao::test {

class Inputs : public PuppetRoom {
protected:
    static CarState after_creeping(CarState car, int ticks) {
        for (int count = 0; count < ticks; ++count) {
            car = step(yard()->car(LicenceClass::c2), car, creeping, SiteSurroundings(*yard()));
        }
        return car;
    }
};

TEST_F(Inputs, TheRoomInventsNone) {
    const Heard& by = join(1, hello_from("A"));
    wait(1.0);
    say(1, creep(1, 1, 60));
    wait(0.1);
    const wire::State moving = by.state;
    ASSERT_GT(moving.exact->speed_mps, 0.1);
    wait(3.0);
    EXPECT_EQ(by.state.tick, 60);
    EXPECT_EQ(by.state.exact, moving.exact);
    EXPECT_EQ(by.state.hash, hash_of(*moving.exact));
}

TEST_F(Inputs, ThoseALittleEarlyWaitForTheirTick) {
    const Heard& by = join(1, hello_from("A"));
    say(1, creep(1, 1, 15));
    wait(0.1);
    EXPECT_EQ(by.state.tick, 6);
    wait(0.1);
    EXPECT_EQ(by.state.tick, 12);
    wait(0.1);
    EXPECT_EQ(by.state.tick, 15);
    EXPECT_FALSE(by.closed);
}

TEST_F(Inputs, EarlierOnesAreRefusedAndMayBeSentAgainInTheirTime) {
    const Heard& first = join(1, hello_from("A"));
    say(1, creep(1, 1, 16));
    wait(1.0);
    EXPECT_EQ(first.refusal.value().code, RefusalCode::inputs_too_early);

    const Heard& second = join(2, hello_from("A"));
    EXPECT_EQ(second.placement.car, first.placement.car);
    say(2, creep(2, 1, 16));
    wait(0.1);
    EXPECT_EQ(second.state.tick, 16);
}

TEST_F(Inputs, EachTickIsAppliedOnceHoweverOftenItIsSent) {
    const Heard& by = join(1, hello_from("A"));
    wait(2.0);
    for (const Tick first_tick : {1, 1, 31, 1, 21, 61, 40}) {
        say(1, creep(1, first_tick, 60));
    }
    wait(0.1);
    EXPECT_EQ(by.state.exact, after_creeping(by.placement.car, 120));
}

TEST_F(Inputs, TimeBeforeAPlacementCannotBeSpentAfterIt) {
    wait(30.0);
    const Heard& by = join(1, hello_from("A"));
    wait(30.0);
    request(1, {.kind = wire::Request::Kind::practise});
    wait(0.5);
    for (Tick first_tick = 1; first_tick + 59 <= tick(); first_tick += 30) {
        say(1, creep(1, first_tick, 60));
    }
    wait(0.1);
    EXPECT_EQ(by.state.exact, after_creeping(by.placement.car, 30));
}

TEST_F(Inputs, APlacementTakesEffectAtTheInputThatAcknowledgesIt) {
    const Heard& by = join(1, hello_from("A"));
    const wire::Inputs from_before = creep(1, 1, 60);
    const CarState parked = by.placement.car;
    request(1, {.kind = wire::Request::Kind::practise});
    wait(2.0);
    say(1, from_before);
    wait(0.1);
    EXPECT_EQ(by.state.placement, 1U);
    EXPECT_EQ(by.state.exact, after_creeping(parked, 60));

    say(1, creep(1, 61, 10));
    wait(0.1);
    EXPECT_EQ(by.state.placement, 2U);
    EXPECT_EQ(by.state.exact, after_creeping(by.placement.car, 10));
}

TEST_F(Inputs, AnUnacknowledgedPlacementTakesEffectAtItsDeadline) {
    const Heard& by = join(1, hello_from("A"));
    const wire::Inputs from_before = creep(1, 1, 60);
    request(1, {.kind = wire::Request::Kind::practise});
    wait(3.9);
    EXPECT_EQ(by.state.placement, 1U);
    wait(0.2);
    EXPECT_EQ(by.state.placement, 2U);
    say(1, from_before);
    wait(0.1);
    EXPECT_EQ(by.state.exact, by.placement.car);
}

TEST_F(Inputs, NoCounterOfTicksWraps) {
    for (const double ticks : {0x1p15, 0x1p16, 0x1p31, 0x1p32}) {
        wait(ticks * tick_s - 0.501 - now_s);
        const ConnectionId connection = heard.size() + 1;
        const Heard& by = join(connection, hello_from(fmt::format("{}", connection)));
        const Tick first_tick = tick() + 1;
        wait(1.0);
        say(connection, creep(connection, first_tick, 60));
        wait(0.1);
        EXPECT_EQ(by.state.tick, first_tick + 59);
        EXPECT_EQ(by.state.exact, after_creeping(by.placement.car, 60));
    }
}

TEST_F(Inputs, TheExactStateIsSentOnlyWhenAskedFor) {
    const Heard& by = join(1, hello_from("A"));
    say(1, wire::Preferences{});
    wait(0.1);
    EXPECT_FALSE(by.state.exact);
    say(1, wire::Inputs{.placement = 1, .out_of_step = true});
    wait(0.1);
    EXPECT_EQ(by.state.exact, by.placement.car);
}

}  // namespace lukao::test
