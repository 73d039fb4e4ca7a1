#include <gmock/gmock.h>

#include <set>

#include "loopback/town.h"
#include "lukao/recording/recording.h"
#include "lukao/recording/replay.h"

namespace lukao::test {
namespace {

/// Sits in the car, and never walks round it.
Controls getting_in_at_once(const CarState& car) {
    Controls controls = car.controls;
    controls.whereabouts = Whereabouts::seated;
    return controls;
}

std::vector<std::size_t> routes_drawn(std::uint64_t seed, const sync::LinkSettings& link) {
    Loopback net(yard(), {.density = 0.0, .seed = seed});
    Client& client = seated(net, {.name = "A"}, link);
    std::vector<std::size_t> routes;
    while (routes.size() < 12) {
        placed_by(net, client, [&] { client.start_test(Subject::road); });
        routes.push_back(client.status().route.value());
    }
    return routes;
}

}  // namespace

TEST(RoadAttempts, TheRouteIsDrawnFromTheSeedWhateverTheLink) {
    const std::vector<std::size_t> routes = routes_drawn(5, link_of("lan"));
    EXPECT_EQ(std::set(routes.begin(), routes.end()).size(), yard()->site.routes.size());
    EXPECT_EQ(routes_drawn(5, link_of("mobile")), routes);
    EXPECT_NE(routes_drawn(6, link_of("lan")), routes);
}

TEST(RoadAttempts, AMockTestHasTwoAttemptsOnTheRouteChosen) {
    Loopback net(yard(), empty_roads);
    Client& client = seated(net, {.name = "A"});
    placed_by(net, client, [&] { client.start_test(Subject::road, 2); });
    net.drive(client, getting_in_at_once);
    for (const int attempt : {1, 2}) {
        EXPECT_EQ(client.car().controls.whereabouts, Whereabouts::at_door);
        EXPECT_EQ(client.status().items, yard()->site.routes[2].items);
        ASSERT_TRUE(is_recorded(net, attempt));
        net.run_for(0.5);
        const FinishedAttempt& record = net.attempts().back();
        EXPECT_EQ(std::tuple(record.subject, record.attempt, record.outcome),
                  std::tuple(Subject::road, attempt, Outcome::failed));
        ASSERT_EQ(client.status().can_retake, attempt == 1);
        net.drive(client, [](const CarState& car) { return car.controls; });
        if (attempt == 1) {
            placed_by(net, client, [&] { client.retake(); });
            net.drive(client, getting_in_at_once);
        }
    }
}

TEST(RoadAttempts, EachItemCanBePractisedAndIsRetriedOnTheSameGround) {
    Loopback net(yard(), empty_roads);
    Client& client = seated(net, {.name = "A"});
    for (std::size_t index = 0; index < enum_names<ItemKind>.size(); ++index) {
        const auto kind = static_cast<ItemKind>(index);
        if (subject_of(kind) != Subject::road) {
            continue;
        }
        practise(net, client, kind);
        const Pose start = client.car().pose;
        ASSERT_EQ(client.status().items.size(), 1U);
        EXPECT_EQ(yard()->site.road_items[client.status().items.front()].kind, kind);
        practise(net, client, kind);
        EXPECT_EQ(client.car().pose, start) << name_of(kind);
        net.run_for(0.2);
        EXPECT_EQ(client.roster().at(0).item, kind);
        EXPECT_EQ(client.roster().at(0).subject, Subject::road);
    }
}

TEST(RoadAttempts, TheLightsDrillAloneIsPassedFromWhatTheClientIsToldAtThreeSeconds) {
    Loopback net(yard(), empty_roads);
    Client& client = seated(net, {.name = "A"}, link_of(3.0));
    practise(net, client, ItemKind::night_lights);
    std::optional<std::size_t> asked;
    double asked_at_s = 0.0;
    int questions = 0;
    net.drive(client, [&](const CarState& car) {
        if (std::exchange(asked, client.status().question) != asked && asked) {
            asked_at_s = client.world_s();
            ++questions;
        }
        // Late in the time allowed, which must therefore run from when the question was heard.
        const double answering_s = client.world_s() - asked_at_s - 6.0;
        Controls controls = car.controls;
        if (!asked || answering_s < 0.0) {
            return controls;
        }
        const Answer answer = yard()->road_rules.questions.at(*asked).answer;
        const bool flashing =
            answer == Answer::flash && answering_s < 1.5 && std::fmod(answering_s, 0.6) > 0.3;
        controls.hazards = answer == Answer::parked;
        controls.lamps = flashing || answer == Answer::high_beam ? Lamps::high_beam : Lamps::low_beam;
        if (answer == Answer::parked || answer == Answer::off) {
            controls.lamps = answer == Answer::parked ? Lamps::position : Lamps::off;
        }
        return controls;
    });
    ASSERT_TRUE(is_recorded(net, 1, 180.0));
    EXPECT_THAT(rules_broken(net.attempts().front().marks.faults), ::testing::IsEmpty());
    EXPECT_EQ(net.attempts().front().outcome, Outcome::passed);
    EXPECT_EQ(net.attempts().front().item, ItemKind::night_lights);
    EXPECT_GE(questions, 5);
}

TEST(RoadAttempts, LearnersWhoStartAtOnceEachHaveAPlaceOfTheirOwn) {
    Loopback net(yard(), {.collide = true, .density = 0.0});
    std::vector<Client*> clients;
    while (clients.size() < 32) {
        clients.push_back(&net.join({.name = std::to_string(clients.size())}));
        clients.back()->start_test(Subject::road);
    }
    net.run_for(2.0);
    for (const Client* client : clients) {
        EXPECT_TRUE(client->status().examined());
        EXPECT_FALSE(client->ghost());
        for (const Client* other : clients) {
            EXPECT_TRUE(other == client || distance_m(client->car().pose, other->car().pose) > 6.0);
        }
    }
}

TEST(RoadAttempts, FreeDrivingStaysInItsSubjectUntilAskedOtherwise) {
    Loopback net(yard(), empty_roads);
    Client& client = seated(net, {.name = "A"});
    const Pose in_yard = client.car().pose;
    placed_by(net, client, [&] { client.drive_freely(Subject::road); });
    const Pose in_town = client.car().pose;
    EXPECT_TRUE(client.car().engine_running);
    placed_by(net, client, [&] { client.change_class(LicenceClass::c1); });
    placed_by(net, client, [&] { client.drive_freely(); });
    EXPECT_EQ(client.status().subject, Subject::road);
    EXPECT_LT(distance_m(client.car().pose, in_town), 0.5);
    placed_by(net, client, [&] { client.drive_freely(Subject::yard); });
    EXPECT_EQ(client.car().pose, in_yard);
}

TEST(RoadAttempts, ASiteWithOneSubjectIgnoresTestsOfTheOther) {
    for (const Subject subject : {Subject::yard, Subject::road}) {
        auto content = std::make_shared<Content>(*yard());
        if (subject == Subject::yard) {
            content->site.routes.clear();
        } else {
            content->site.courses.clear();
            content->site.parking.clear();
        }
        const Subject missing = subject == Subject::yard ? Subject::road : Subject::yard;
        Loopback net(content, empty_roads);
        Client& client = seated(net, {.name = "A"});
        client.start_test(missing);
        placed_by(net, client, [&] { client.drive_freely(missing); });
        EXPECT_EQ(client.placements(), 2U);
        EXPECT_EQ(std::pair(client.status().mode, client.status().subject), std::pair(Mode::free, subject));
    }
}

TEST(RoadAttempts, RainLengthensAStopWithNoCorrectionAndIsReplayed) {
    const auto stopping_distance_m = [](Weather weather) {
        const std::shared_ptr<const Content> content = town_judging({});
        Loopback net(content, {.density = 0.0, .weather = weather});
        Client& client = seated(net, {.name = "A"}, link_of(0.5));
        practise(net, client, ItemKind::gear_changes, 0);
        net.drive(client, following(own_lane(content->site, client), 12.0));
        net.run_for(15.0);
        const Pose from = client.car().pose;
        net.drive(client, emergency_stop);
        net.run_for(4.0);
        const CarState stopped = client.car();
        placed_by(net, client, [&] { client.drive_freely(); });
        EXPECT_EQ(client.figures().corrections, 0U);
        EXPECT_EQ(replay_hashes(*content, net.attempts().at(0).recording).value().back(), hash_of(stopped));
        return distance_m(from, stopped.pose);
    };
    EXPECT_GT(stopping_distance_m(Weather::rain), 1.3 * stopping_distance_m(Weather::clear));
}

TEST(RoadAttempts, TheRoomsSettingsReachTheExaminer) {
    const auto faults_under = [](RoomSettings settings) {
        const std::shared_ptr<const Content> content = town_judging({"straight-no-mirror", "no-headlamps"});
        settings.density = 0.0;
        Loopback net(content, settings);
        Client& client = seated(net, {.name = "A"});
        practise(net, client, ItemKind::straight, 0);
        net.drive(client, following(own_lane(content->site, client), 8.0));
        EXPECT_TRUE(is_recorded(net));
        return rules_broken(net.attempts().at(0).marks.faults);
    };
    EXPECT_THAT(faults_under({}), ::testing::ElementsAre("straight-no-mirror"));
    EXPECT_THAT(faults_under({.judge_looks = false}), ::testing::IsEmpty());
    EXPECT_THAT(faults_under({.night = true}), ::testing::ElementsAre("no-headlamps"));
    EXPECT_THAT(faults_under({.weather = Weather::fog}), ::testing::ElementsAre("no-headlamps"));
}

}  // namespace lukao::test
