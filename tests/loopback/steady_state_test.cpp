#include <deque>

#include "loopback/driving.h"
#include "lukao/bot/bot.h"
#include "support/allocations.h"

namespace lukao::test {
namespace {

/// A room with four drivers and a console, whose messages are handed over in memory so that what the room
/// allocates can be told from the rest.
class WatchedRoom {
public:
    WatchedRoom() {
        for (ConnectionId connection = 0; connection < drivers; ++connection) {
            const std::string text = fmt::format("too-long-for-a-short-string-{}", connection);
            room_.open(connection, 0.0);
            clients.emplace_back(yard(), Identity{text, LicenceClass::c2, text, text}).connect(0.0);
        }
        room_.open(drivers, 0.0, {"coach", "Coach", true});
        console_.connect(0.0);
    }

    /// In how many ticks the room allocated, leaving out those in which it had news for somebody.
    int allocating_ticks(int seconds) {
        int count = 0;
        for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
            count += allocates_in_quiet_tick() ? 1 : 0;
        }
        return count;
    }

    static constexpr ConnectionId drivers = 4;
    std::vector<Client> clients;
    std::function<Controls(ConnectionId, const CarState&)> source;

private:
    static bool is_news(const Outgoing& message) {
        const wire::RoomMessage decoded = wire::decode_room_message(message.bytes).value();
        return !message.replaceable && !std::holds_alternative<sync::TimeReply>(decoded) &&
               !std::holds_alternative<wire::Links>(decoded);
    }

    bool allocates_in_quiet_tick() {
        const double now_s = static_cast<double>(++ticks_) * tick_s;
        std::vector<std::vector<Bytes>> sent;
        for (ConnectionId connection = 0; connection < drivers; ++connection) {
            clients[connection].advance(now_s, std::bind_front(source, connection));
            sent.push_back(clients[connection].take_messages());
        }
        console_.advance(now_s);
        sent.push_back(console_.take_messages());

        const std::size_t before = allocations;
        for (ConnectionId connection = 0; connection < sent.size(); ++connection) {
            for (const Bytes& message : sent[connection]) {
                room_.receive(connection, message, now_s);
            }
        }
        const RoomOutput& output = room_.advance(now_s);
        const bool allocated = allocations != before;

        for (const Outgoing& message : output.messages) {
            if (message.connection == drivers) {
                console_.receive(message.bytes, now_s);
            } else {
                clients[message.connection].receive(message.bytes, now_s);
            }
        }
        return allocated && std::ranges::none_of(output.messages, is_news);
    }

    Room room_{yard(), {.collide = true, .density = 0.25}, 0.0};
    Console console_{yard()};
    Tick ticks_ = 0;
};

}  // namespace

TEST(SteadyState, ATickOfFreeDrivingAllocatesNothing) {
    WatchedRoom room;
    room.source = [](ConnectionId /*driver*/, const CarState& car) {
        return cruise(car, 2.0, 1.0);
    };
    EXPECT_GT(room.allocating_ticks(40), 0) << "the count should see the room warm up";
    EXPECT_EQ(room.allocating_ticks(20), 0);
}

TEST(SteadyState, ATickOfATestAllocatesOnlyAsItsRecordingAndItsSurroundingsGrow) {
    for (const Subject subject : {Subject::yard, Subject::road}) {
        WatchedRoom room;
        std::deque<Bot> bots(WatchedRoom::drivers, Bot(yard()));
        room.source = [&](ConnectionId driver, const CarState& car) {
            return bots[driver].drive(room.clients[driver], car);
        };
        for (Client& client : room.clients) {
            client.start_test(subject);
        }
        room.allocating_ticks(80);
        EXPECT_LT(room.allocating_ticks(20), 20 * ticks_per_second / 50) << name_of(subject);
        EXPECT_TRUE(room.clients.back().status().examined());
    }
}

TEST(SteadyState, AfterAWeekInOneSeatATestGoesAsOnTheFirstDay) {
    // These two count every tick and every state. The rest count events, which are a thousand times rarer.
    static_assert(sizeof(Tick) == 8 && sizeof(sync::Sequence) == 8);
    constexpr double week_s = 7 * 24 * 3600.0;
    Loopback net(yard());
    Client& client = seated(net, {"Ann"});
    const Client& other = seated(net, {"Bo"});
    net.drive(client, right_angle_driver(client));
    while (net.now_s() < week_s) {
        net.skip(55.0);
        net.run_for(4 * tick_s);
    }
    practise(net, client, ItemKind::right_angle);
    ASSERT_TRUE(is_recorded(net));
    EXPECT_EQ(net.attempts().front().marks.score, 100);
    EXPECT_EQ(net.attempts().front().outcome, Outcome::passed);
    EXPECT_LT(distance_m(other.others().at(0).drawn.pose, client.drawn().pose), 0.2);

    placed_by(net, client, [&] { client.drive_freely(Subject::road); });
    net.run_for(3.0);
    EXPECT_FALSE(client.traffic().empty());
    EXPECT_EQ(client.id(), 1U);
    EXPECT_EQ(client.figures().corrections, 0U);
}

}  // namespace lukao::test
