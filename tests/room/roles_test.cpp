#include <gmock/gmock.h>

#include <set>

#include "room/puppet.h"

namespace lukao::test {
namespace {

constexpr ConnectionId pupil = 1;
constexpr ConnectionId caller = 2;
constexpr DriverId pupils_car = 1;

const Visitor guest;
const Visitor learner{"learner-2", "Bo"};
const Visitor coach{"coach-1", "Coach", true};

enum class Seated : std::uint8_t { not_yet, in_car, at_console };

struct Role {
    std::string name;
    Visitor visitor;
    Seated seated;
};

/// Whom a message is for.
enum class Sender : std::uint8_t { driver, console, either };

struct Sample {
    std::string name;
    wire::ClientMessage message;
    Sender sender;
    bool affects_pupil = false;
};

const std::vector<Role> roles{
    {"a guest before the hello", guest, Seated::not_yet},
    {"a coach before the hello", coach, Seated::not_yet},
    {"a guest", guest, Seated::in_car},
    {"a learner", learner, Seated::in_car},
    {"a coach who drives", coach, Seated::in_car},
    {"a coach's console", coach, Seated::at_console},
};

const std::vector<Sample> samples{
    {"inputs", wire::Inputs{}, Sender::driver},
    {"time", sync::TimeRequest{}, Sender::either},
    {"request", wire::Request{.kind = wire::Request::Kind::start_test}, Sender::driver},
    {"preferences", wire::Preferences{}, Sender::driver},
    {"clock", wire::ClockReport{}, Sender::driver},
    {"seen", wire::Seen{}, Sender::console},
    {"ride", Order{pupils_car, order::Ride{}}, Sender::console},
    {"say", Order{pupils_car, order::Say{{"停", "Stop"}}}, Sender::console, true},
    {"voice", Order{pupils_car, CoachVoice{{1, 2, 3}}}, Sender::console, true},
    {"brake", Order{pupils_car, order::Brake{}}, Sender::console, true},
    {"place", Order{everybody, order::Place{Mode::test}}, Sender::console, true},
    {"scene", Order{everybody, order::SetScene{{true, Weather::fog}}}, Sender::console, true},
    {"remove", Order{pupils_car, order::Remove{}}, Sender::console, true},
    {"readmit", Order{pupils_car, order::Readmit{}}, Sender::console},
};

template <class... Kinds>
bool holds_any(const std::vector<wire::RoomMessage>& messages) {
    return std::ranges::any_of(messages, [](const wire::RoomMessage& message) {
        return (std::holds_alternative<Kinds>(message) || ...);
    });
}

class Roles : public PuppetRoom {
protected:
    static wire::Hello console_hello() {
        return {.content_revision = yard()->revision, .console = true};
    }

    void start_afresh(const Role& role) {
        room = Room(yard(), {}, now_s);
        heard.clear();
        join(pupil, hello_from("Ann"), {"learner-1", "Ann"});
        room.open(caller, now_s, role.visitor);
        if (role.seated != Seated::not_yet) {
            say(caller, role.seated == Seated::at_console ? console_hello() : hello_from("Bo"));
        }
        wait(0.1);
        heard[pupil].messages.clear();
    }

    void check(const Role& role, const Sample& sample) {
        SCOPED_TRACE(role.name + " sends " + sample.name);
        start_afresh(role);
        say(caller, sample.message);
        wait(0.1);
        const Sender own = role.seated == Seated::at_console ? Sender::console : Sender::driver;
        const bool allowed =
            role.seated != Seated::not_yet && (sample.sender == own || sample.sender == Sender::either);
        EXPECT_EQ(heard[caller].closed, !allowed);
        EXPECT_EQ((holds_any<wire::Event, wire::Placement, CoachVoice, Refusal>(heard[pupil].messages)),
                  allowed && sample.affects_pupil);
        EXPECT_EQ((holds_any<Lesson, LearnerReport, wire::Links, wire::Overview>(heard[caller].messages)),
                  role.seated == Seated::at_console);
    }
};

TEST_F(Roles, EveryMessageIsTakenOnlyFromThoseWhoMaySendIt) {
    for (const Role& role : roles) {
        for (const Sample& sample : samples) {
            check(role, sample);
        }
    }
}

TEST_F(Roles, TheTableHasEveryMessageAndEveryOrder) {
    std::set<std::size_t> messages{wire::ClientMessage(wire::Hello{}).index()};
    std::set<std::size_t> orders;
    for (const Sample& sample : samples) {
        messages.insert(sample.message.index());
        if (const auto* order = std::get_if<Order>(&sample.message)) {
            orders.insert(order->what.index());
        }
    }
    EXPECT_EQ(messages.size(), std::variant_size_v<wire::ClientMessage>);
    EXPECT_EQ(orders.size(), std::variant_size_v<decltype(Order::what)>);
}

TEST_F(Roles, OnlyACoachsFirstHelloOpensAConsole) {
    for (const Role& role : roles) {
        SCOPED_TRACE(role.name);
        start_afresh(role);
        heard[caller].messages.clear();
        say(caller, console_hello());
        wait(0.1);
        const bool opens = role.visitor.coach && role.seated == Seated::not_yet;
        EXPECT_EQ(heard[caller].closed, !opens);
        EXPECT_EQ(holds_any<Lesson>(heard[caller].messages), opens);
    }
    EXPECT_EQ(join(3, console_hello(), learner).refusal.value().code, RefusalCode::not_a_coach);
}

TEST_F(Roles, AnAccountGivesTheNameAndOwnsTheAttempt) {
    wire::Hello hello = hello_from("Impostor");
    hello.identity.bot = true;
    join(1, hello, learner);
    request(1, {.kind = wire::Request::Kind::practise, .item = ItemKind::s_curve});
    const Tick first = tick() + 1;
    wait(5.0);
    wire::Inputs into_gear = creep(1, first, 1);
    into_gear.controls[0].brake = full_pedal;
    say(1, into_gear);
    for (Tick from = first + 1; from < first + 240; from += 60) {
        say(1, creep(1, from, 60));
    }
    request(1, {});

    ASSERT_EQ(attempts.size(), 1U);
    EXPECT_EQ(attempts[0].account, "learner-2");
    EXPECT_EQ(attempts[0].name, "Bo");
    EXPECT_FALSE(attempts[0].bot) << "or it would not be kept";
}

TEST_F(Roles, ASeatIsResumedOnlyByItsAccount) {
    const DriverId first = join(1, hello_from("A"), learner).welcome.value().id;
    EXPECT_NE(join(2, hello_from("A"), guest).welcome.value().id, first);
    EXPECT_NE(join(3, hello_from("A"), {"learner-3", "Cy"}).welcome.value().id, first);
    EXPECT_FALSE(heard[1].closed);
    EXPECT_EQ(join(4, hello_from("A"), learner).welcome.value().id, first);
}

TEST_F(Roles, SomeoneRemovedStaysOutUntilLetBack) {
    const auto with_key = [](const std::string& name, const std::string& key) {
        wire::Hello hello = hello_from(name);
        hello.identity.driver_key = "another-driver-key-" + key;
        return hello;
    };
    join(1, with_key("Ann", "1"));
    join(2, with_key("Bo", "2"), learner);
    room.open(3, now_s, coach);
    say(3, console_hello());
    say(3, Order{1, order::Remove{}});
    say(3, Order{2, order::Remove{}});
    wait(0.1);
    EXPECT_EQ(heard[1].refusal.value().code, RefusalCode::removed);
    EXPECT_THAT(room.roster(), ::testing::IsEmpty());

    EXPECT_TRUE(join(4, with_key("Ann", "1")).closed);
    EXPECT_TRUE(join(5, with_key("Anna", "1")).closed) << "another name";
    EXPECT_TRUE(join(6, with_key("Ann", "3")).closed) << "a private window";
    EXPECT_TRUE(join(7, with_key("X", "4"), learner).closed) << "another computer";
    EXPECT_TRUE(join(8, with_key("Y", "2")).closed) << "signed out";
    EXPECT_FALSE(join(9, with_key("Z", "2"), {"learner-3", "Cy"}).closed)
        << "the next learner at that computer";

    say(3, Order{2, order::Readmit{}});
    EXPECT_FALSE(join(10, with_key("Bo", "2"), learner).closed);
    EXPECT_TRUE(join(11, with_key("Ann", "1")).closed);
}

}  // namespace
}  // namespace lukao::test
