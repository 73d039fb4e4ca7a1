#include <gmock/gmock.h>

#include <set>

#include "loopback/driving.h"
#include "lukao/recording/recording.h"
#include "lukao/recording/replay.h"

// What a coach does to a car, under every link.

namespace lukao::test {
namespace {

struct Circumstances {
    std::string name;
    sync::LinkSettings link;

    friend std::ostream& operator<<(std::ostream& out, const Circumstances& each) {
        return out << each.name;
    }
};

const std::vector<Circumstances> bad_links{
    {"lan", link_of("lan")},           {"wan", link_of("wan")},     {"mobile", link_of("mobile")},
    {"mobile2", link_of("mobile", 2)}, {"oneSecond", link_of(1.0)}, {"threeSeconds", link_of(3.0)},
};

bool is_braked(const Client& client) {
    return client.car().controls.brake == full_pedal;
}

bool stands(const Client& client) {
    return client.car().speed_mps == 0.0;
}

/// A learner on an empty plain, and a coach.
struct OnThePlain {
    explicit OnThePlain(const sync::LinkSettings& link)
        : client(seated(net, {"Ann"}, link)), console(net.open_console(link_of("lan"))) {
        net.drive(client, cruising(15.0));
        net.run_for(12.0);
    }

    Loopback net{yard_with_parking({{{-2000.0, 0.0}, pi}})};
    Client& client;
    Console& console;
};

class Interventions : public ::testing::TestWithParam<Circumstances> {};

INSTANTIATE_TEST_SUITE_P(Links, Interventions, ::testing::ValuesIn(bad_links),
                         ::testing::PrintToStringParamName());

TEST_P(Interventions, TheBrakeStopsTheCarAndLetsItGoAgainWithNoCorrection) {
    OnThePlain lesson(GetParam().link);
    auto& [net, client, console] = lesson;
    ASSERT_GT(client.car().speed_mps, 7.0);
    const std::uint32_t placements = client.placements();

    console.give({client.id(), order::Brake{}});
    ASSERT_TRUE(lesson.net.run_until([&] { return stands(lesson.client); }, 8.0));
    net.run_for(15.0);

    EXPECT_GT(client.car().speed_mps, 4.0);
    EXPECT_EQ(client.figures().corrections, 0U);
    EXPECT_EQ(client.placements(), placements);
    EXPECT_EQ(only<CoachNote>(client.take_events()).at(0).kind, CoachNote::Kind::braked);
}

TEST_P(Interventions, TheBrakeMakesAnAttemptVoidAndItsRecordingReplays) {
    Loopback net(yard());
    Client& client = seated(net, {"Ann"}, GetParam().link);
    Console& console = net.open_console();
    std::set<std::uint64_t> predicted;
    net.drive(client, [&, driver = right_angle_driver(client)](const CarState& car) {
        predicted.insert(hash_of(car));
        return driver(car);
    });
    practise(net, client, ItemKind::right_angle);
    ASSERT_TRUE(net.run_until([&] { return client.car().speed_mps > 1.0; }, 10.0));

    console.give({client.id(), order::Brake{}});
    ASSERT_TRUE(is_recorded(net, 1, 10.0));

    const FinishedAttempt& attempt = net.attempts().front();
    EXPECT_EQ(attempt.void_reason, VoidReason::coach_brake);
    EXPECT_EQ(attempt.outcome, Outcome::voided);
    EXPECT_EQ(attempt.marks.score, 100);
    const Recording recording = Recording::from_bytes(attempt.recording).value();
    EXPECT_EQ(recording.ticks().back().controls.brake, full_pedal);
    EXPECT_NEAR(recording.keyframes().back().car.speed_mps, 0.0, 0.06);
    net.run_for(5.0);
    EXPECT_TRUE(predicted.contains(replay_hashes(*yard(), attempt.recording).value().back()));
    EXPECT_EQ(client.figures().corrections, 0U);
}

TEST_P(Interventions, RainChangesTheGripWithNoCorrection) {
    const auto stopping_m = [&](Weather weather) {
        OnThePlain lesson(GetParam().link);
        lesson.net.drive(lesson.client, cruising(15.0, 0.02));
        lesson.console.give({everybody, order::SetScene{{false, weather}}});
        lesson.net.run_for(6.0);
        EXPECT_EQ(lesson.client.room_settings().weather, weather);
        const Pose from = lesson.client.car().pose;
        lesson.net.drive(lesson.client,
                         [](const CarState& car) { return Intervention{{}, 1}.overrule(car.controls); });
        lesson.net.run_for(10.0);
        EXPECT_EQ(lesson.client.figures().corrections, 0U);
        EXPECT_EQ(lesson.client.placements(), 1U);
        return distance_m(from, lesson.client.car().pose);
    };
    EXPECT_GT(stopping_m(Weather::rain), 1.2 * stopping_m(Weather::clear));
}

TEST_P(Interventions, AnAttemptKeepsItsWeatherAndAPlacementCostsNothing) {
    Loopback net(yard());
    Client& client = seated(net, {"Ann"}, GetParam().link);
    Console& console = net.open_console();
    net.drive(client, right_angle_driver(client));
    net.run_for(1.0);
    const Order place{client.id(), order::Place{.mode = Mode::practice, .item = ItemKind::right_angle}};
    placed_by(net, client, [&] { console.give(place); });
    net.run_for(5.0);
    placed_by(net, client, [&] { console.give(place); });

    console.give({everybody, order::SetScene{{true, Weather::rain}}});
    net.run_for(5.0);
    EXPECT_EQ(client.room_settings().conditions(), Conditions{});
    ASSERT_TRUE(is_recorded(net, 2));
    net.run_for(5.0);

    EXPECT_EQ(net.attempts()[0].outcome, Outcome::abandoned);
    EXPECT_EQ(net.attempts()[0].marks.score, 100);
    EXPECT_EQ(net.attempts()[1].outcome, Outcome::passed);
    EXPECT_EQ(Recording::from_bytes(net.attempts()[1].recording)->conditions(), Conditions{});
    EXPECT_EQ(client.room_settings().conditions(), (Conditions{true, Weather::rain}));
    EXPECT_EQ(client.figures().corrections, 0U);
}

TEST(Interventions, ABrakeThatIsNeverAcknowledgedStopsTheCarAtTheDeadline) {
    OnThePlain lesson(link_of("wan"));
    auto& [net, client, console] = lesson;
    console.give({client.id(), order::Ride{}});
    net.drop(client);
    console.give({client.id(), order::Brake{}});
    net.run_for(3.9);
    EXPECT_GT(console.ride().value().car.speed_mps, 7.0);
    net.run_for(0.4);
    const CarState stopped = console.ride().value().car;
    EXPECT_EQ(stopped.speed_mps, 0.0);

    net.reconnect(client);
    net.run_for(2.0);
    EXPECT_LT(distance_m(client.car().pose, stopped.pose), 0.01);
    EXPECT_EQ(client.figures().corrections, 0U);
}

TEST(Interventions, NeitherAReconnectionNorAReloadAtAnyMomentCausesACorrection) {
    for (int frames = 0; frames < 24; ++frames) {
        OnThePlain lesson(link_of(0.2));
        Loopback& net = lesson.net;
        lesson.console.give({everybody, order::SetScene{{false, Weather::rain}}});
        lesson.console.give({lesson.client.id(), order::Brake{}});
        net.run_for(frames * tick_s);
        Client* client = &lesson.client;
        if (frames % 2 == 0) {
            net.reconnect(*client);
        } else {
            net.leave(*client);
            net.run_for(0.2);
            client = &seated(net, {"Ann"}, link_of(0.2));
            net.drive(*client, cruising(15.0));
        }
        EXPECT_TRUE(net.run_until([&] { return is_braked(*client) && stands(*client); }, 8.0)) << frames;
        net.run_for(8.0);
        EXPECT_EQ(client->room_settings().weather, Weather::rain) << frames;
        EXPECT_EQ(client->figures().corrections, 0U) << frames;
    }
}

TEST(Interventions, TheBrakeNeverErasesAFail) {
    Loopback net(yard());
    Client& client = seated(net, {"Ann"});
    Console& console = net.open_console();
    placed_by(net, client, [&] { client.start_test(); });
    net.drive(client, moving_off(false));
    ASSERT_TRUE(reaches_verdict(net, client));
    console.give({client.id(), order::Brake{}});
    ASSERT_TRUE(is_recorded(net));
    EXPECT_EQ(net.attempts().front().outcome, Outcome::failed);
}

}  // namespace
}  // namespace lukao::test
