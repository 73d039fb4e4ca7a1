#include <gmock/gmock.h>

#include "loopback/driving.h"
#include "lukao/bot/bot.h"

namespace lukao::test {

/// Everybody wants the right-angle turn of the first course.
class Queues : public ::testing::Test {
protected:
    Client& queue_up(const std::string& name, const sync::LinkSettings& link = link_of("lan")) {
        Client& client = seated(net, {.name = name}, link);
        practise(net, client, ItemKind::right_angle, 0);
        return client;
    }

    /// Drives the item whenever it may, and on out of everybody's way.
    void go(Client& client) {
        net.drive(client, right_angle_driver(client));
    }

    std::vector<std::string> passed() const {
        std::vector<std::string> names;
        for (const FinishedAttempt& attempt : net.attempts()) {
            if (attempt.outcome == Outcome::passed && attempt.marks.score == 100) {
                names.push_back(attempt.name);
            }
        }
        return names;
    }

    Loopback net{yard(), {.collide = true}};
    const Prompts& prompts = yard()->rules.prompts;
};

TEST_F(Queues, AnItemIsGrantedToOneAtATimeInOrderOfArrival) {
    std::vector<Client*> clients;
    for (const char* name : {"A", "B", "C", "D"}) {
        clients.push_back(&seated(net, {.name = name}, link_of("mobile", clients.size())));
    }
    for (const std::size_t index : {2, 0, 3, 1}) {
        practise(net, *clients[index], ItemKind::right_angle, 0);
        EXPECT_EQ(clients[index]->status().must_wait, index != 2) << "with the placement itself";
        go(*clients[index]);
    }

    net.run_until(
        [&] {
            int inside = 0;
            for (Client* client : clients) {
                inside += client->status().current_item && !client->ghost() ? 1 : 0;
                if (client->status().verdict == Verdict::passed) {
                    client->drive_freely();
                }
            }
            EXPECT_LE(inside, 1);
            return net.attempts().size() == 4;
        },
        120.0);
    EXPECT_THAT(passed(), ::testing::ElementsAre("C", "A", "D", "B"));
    EXPECT_THAT(speech(clients[0]->take_events()),
                ::testing::ElementsAre(prompts.practice.en, prompts.wait.en, prompts.proceed.en,
                                       "Right-angle turn", prompts.passed.en));
}

TEST_F(Queues, FourBotsOnOneCourseAllScore100WhateverTheirLinks) {
    const std::array links{link_of(3.0), link_of("lan"), link_of("mobile"), link_of(3.0)};
    std::vector<Bot> bots(links.size(), Bot(yard()));
    std::vector<Client*> clients;
    for (std::size_t index = 0; index < links.size(); ++index) {
        Client& client = net.join({.name = std::to_string(index), .bot = true}, links[index]);
        net.drive(client,
                  [&client, &bot = bots[index]](const CarState& car) { return bot.drive(client, car); });
        client.start_test(Subject::yard, 0);
        clients.push_back(&client);
    }
    ASSERT_TRUE(is_recorded(net, links.size(), 900.0));
    for (const FinishedAttempt& attempt : net.attempts()) {
        EXPECT_THAT(rules_broken(attempt.marks.faults), ::testing::IsEmpty()) << attempt.name;
    }
    EXPECT_EQ(passed().size(), links.size());
    for (const Client* client : clients) {
        EXPECT_EQ(client->figures().corrections, 0U);
    }
}

TEST_F(Queues, NobodyWaitsWhereCarsPassThrough) {
    net = Loopback(yard());
    Client& first = queue_up("A");
    Client& second = queue_up("B");
    go(first);
    go(second);
    net.run_for(1.0);
    EXPECT_FALSE(second.status().must_wait);
    ASSERT_TRUE(is_recorded(net, 2, 20.0));
    EXPECT_EQ(passed().size(), 2U);
}

TEST_F(Queues, AGhostHoldsNoItemAndItsAttemptGoesOn) {
    Client& first = queue_up("A");
    go(first);
    Client& second = queue_up("B");
    go(second);
    net.run_for(6.0);
    ASSERT_TRUE(first.status().current_item);
    EXPECT_TRUE(second.status().must_wait);

    first.pause(net.clock_s(first));
    net.run_for(0.5);
    EXPECT_FALSE(second.status().must_wait);
    net.run_for(5.0);
    first.resume(net.clock_s(first));
    net.run_for(0.5);
    EXPECT_TRUE(first.ghost()) << "the item is now another's";
    ASSERT_TRUE(is_recorded(net, 2));
    EXPECT_THAT(passed(), ::testing::ElementsAre("A", "B"));
}

TEST_F(Queues, ADriverWhoNeverMovesOffLosesTheirTurn) {
    const Client& idler = queue_up("A");
    Client& second = queue_up("B");
    go(second);
    net.run_for(25.0);
    EXPECT_TRUE(second.status().must_wait);
    ASSERT_TRUE(is_recorded(net, 1, 30.0));
    EXPECT_THAT(passed(), ::testing::ElementsAre("B"));
    EXPECT_TRUE(idler.ghost());
}

TEST_F(Queues, ACarParkedOnAnItemCannotSpoilAnAttempt) {
    const Item& item = yard()->site.items[yard()->site.courses[0].stages[3].item];
    net = Loopback(yard_with_parking({item.frame.to_world(Pose{{1.8, -3.0}, pi / 2.0}), {}}),
                   {.collide = true});
    const Client& parked = seated(net, {.name = "P"});
    net.run_for(60.0);
    EXPECT_FALSE(parked.ghost()) << "it is in nobody's way yet";

    Client& candidate = queue_up("A");
    go(candidate);
    ASSERT_TRUE(is_recorded(net));
    EXPECT_THAT(passed(), ::testing::ElementsAre("A"));
    net.run_for(2.0);
    EXPECT_FALSE(parked.ghost());
}

TEST_F(Queues, ACarParkedOnTheRoadGivesWayToACandidateHeldUpBehindIt) {
    const Pose start = yard()->site.courses[0].start;
    net = Loopback(yard_with_parking({Frame(start).to_world(Pose{{7.0, 0.0}, 0.0}), {}}), {.collide = true});
    const Client& parked = seated(net, {.name = "P"});
    Client& candidate = seated(net, {.name = "A"});
    placed_by(net, candidate, [&] { candidate.start_test(Subject::yard, 0); });
    net.run_for(10.0);
    EXPECT_FALSE(parked.ghost());
    ASSERT_TRUE(net.run_until([&] { return parked.ghost(); }, 30.0));
    net.run_for(0.5);
    net.drive(candidate, moving_off(true));
    ASSERT_TRUE(net.run_until([&] { return candidate.status().current_item.has_value(); }, 30.0));
    EXPECT_THAT(candidate.status().faults, ::testing::IsEmpty());
}

TEST_F(Queues, AQueueJumperPassesThroughTheHolder) {
    Client& holder = queue_up("A");
    Client& jumper = queue_up("B");
    go(holder);
    net.run_for(3.0);
    net.drive(jumper, cruising(3.0));
    ASSERT_TRUE(is_recorded(net, 2));
    EXPECT_THAT(passed(), ::testing::ElementsAre("A"));
    for (const FinishedAttempt& attempt : net.attempts()) {
        EXPECT_THAT(rules_broken(attempt.marks.faults), ::testing::Not(::testing::Contains("collision")));
    }
}

}  // namespace lukao::test
