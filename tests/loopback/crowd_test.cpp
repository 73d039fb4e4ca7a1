#include "loopback/driving.h"

namespace lukao::test {

TEST(Crowd, SixtyFourDriversSeeEachOtherAndTheNextIsRefused) {
    Loopback net(yard(), {.collide = true});
    std::vector<Client*> clients;
    clients.reserve(most_drivers);
    for (int index = 0; index < most_drivers; ++index) {
        clients.push_back(&net.join({.name = fmt::format("Driver {}", index)}, link_of(0.06)));
    }
    net.run_for(0.75);
    const Client& late = net.join({.name = "Late"});
    for (Client* client : clients) {
        EXPECT_FALSE(client->ghost()) << "each has a place of its own";
        net.drive(*client, cruising(1.5));
    }
    const std::uint64_t received = clients.front()->figures().bytes_received;
    net.run_for(1.0);

    for (const Client* client : clients) {
        EXPECT_EQ(client->roster().size(), 64U);
        ASSERT_EQ(client->others().size(), 63U);
        EXPECT_EQ(client->figures().corrections, 0U);
        for (const DrawnCar& car : client->others()) {
            ASSERT_LT(distance_m(car.drawn.pose, clients[car.id - 1]->drawn().pose), 0.1);
        }
    }
    EXPECT_LT(clients.front()->figures().bytes_received - received, 5000U);
    EXPECT_EQ(late.phase(), Phase::refused);
    EXPECT_EQ(late.refusal()->code, RefusalCode::room_full);
}

TEST(Crowd, InAFullRoomBotsGiveWayAndThenTheLongestAbsent) {
    Loopback net(yard(), {.capacity = 4});
    const Client& bot = seated(net, {.name = "Bot", .bot = true});
    Client& first = seated(net, {.name = "A"});
    const Client& second = seated(net, {.name = "B"});
    seated(net, {.name = "C"});
    practise(net, first, ItemKind::bay);
    net.drive(first, cruising(1.5));
    net.run_for(3.0);
    net.drop(first);
    net.run_for(1.0);
    net.drop(second);

    const Client& another_bot = net.join({.name = "Bot 2", .bot = true});
    net.run_for(0.5);
    EXPECT_EQ(another_bot.phase(), Phase::refused);
    seated(net, {.name = "D"});
    EXPECT_EQ(bot.phase(), Phase::refused);
    const Client& last = seated(net, {.name = "E"});
    net.run_for(0.5);

    std::string names;
    for (const RosterEntry& entry : last.roster()) {
        names += entry.name;
    }
    EXPECT_EQ(names, "BCDE");
    EXPECT_EQ(net.attempts().at(0).outcome, Outcome::abandoned);
}

TEST(Crowd, ABotsSeatIsFreedAtOnce) {
    Loopback net(yard());
    const Client& person = seated(net, {.name = "A"});
    const Client& bot = seated(net, {.name = "Bot", .bot = true});
    net.run_for(0.5);
    ASSERT_EQ(person.others().size(), 1U);
    net.leave(bot);
    net.run_for(0.5);
    EXPECT_EQ(person.roster().size(), 1U);
    EXPECT_TRUE(person.others().empty());
}

}  // namespace lukao::test
