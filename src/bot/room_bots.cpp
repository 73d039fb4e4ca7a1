#include "lukao/bot/room_bots.h"

#include <algorithm>

namespace lukao {
namespace {

/// Joining is the costly part, so it is spread out and no tick runs long.
constexpr std::size_t most_bots_joining_at_once = 4;
/// A bot runs 20 times a second, and a third of them run in each of the room's frames.
constexpr std::uint64_t frames_between_turns = 3;

void send_messages(Client& client, ConnectionId connection, Room& room, double now_s) {
    for (const Bytes& message : client.take_messages()) {
        room.receive(connection, message, now_s);
    }
}

}  // namespace

RoomBots::SecretSource RoomBots::counted_secrets() {
    return [count = 0]() mutable {
        return fmt::format("bot-{:016}", ++count);
    };
}

RoomBots::RoomBots(std::shared_ptr<const Content> content, int wanted, SecretSource new_secret)
    : content_(std::move(content)), wanted_(wanted), new_secret_(std::move(new_secret)) {}

void RoomBots::staff(Room& room, bool watched, double now_s) {
    if (watched) {
        last_watched_s_ = now_s;
        const std::size_t free_seats = room.settings().capacity - room.roster().size();
        const std::size_t joining =
            std::min({wanted_ - drivers_.size(), free_seats, most_bots_joining_at_once});
        for (std::size_t count = 0; count < joining; ++count) {
            bring_in(room, now_s);
        }
    } else if (now_s - last_watched_s_ > lingering_s) {
        for (const auto& [connection, driver] : drivers_) {
            room.close(connection, now_s);
        }
        drivers_.clear();
    }
}

void RoomBots::bring_in(Room& room, double now_s) {
    int number = 1;
    while (std::ranges::any_of(drivers_, [&](const auto& entry) { return entry.second.number == number; })) {
        ++number;
    }
    Client client(content_, {
                                .name = fmt::format("Bot {}", number),
                                .licence_class = number % 2 == 0 ? LicenceClass::c1 : LicenceClass::c2,
                                .driver_key = new_secret_(),
                                .seat_token = new_secret_(),
                                .bot = true,
                            });
    const ConnectionId connection = ++last_connection_;
    room.open(connection, now_s);
    client.connect(now_s);
    send_messages(client, connection, room, now_s);
    drivers_.emplace(connection, Driver{number, std::move(client), Bot(content_)});
}

void RoomBots::drive(Room& room, double now_s) {
    ++frames_;
    for (auto& entry : drivers_) {
        Driver& driver = entry.second;
        if ((frames_ + driver.number) % frames_between_turns != 0) {
            continue;
        }
        driver.bot.keep_busy(driver.client, now_s);
        driver.client.advance(now_s,
                              [&](const CarState& car) { return driver.bot.drive(driver.client, car); });
        // Nobody reads a bot's events, and they would pile up.
        driver.client.take_events();
        send_messages(driver.client, entry.first, room, now_s);
    }
}

void RoomBots::receive(const RoomOutput& output, double now_s) {
    for (const Outgoing& message : output.messages) {
        if (const auto found = drivers_.find(message.connection); found != drivers_.end()) {
            found->second.client.receive(message.bytes, now_s);
        }
    }
    for (const Closing& closing : output.closings) {
        drivers_.erase(closing.connection);
    }
}

}  // namespace lukao
