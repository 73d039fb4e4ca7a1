#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "lukao/bot/bot.h"
#include "lukao/client/client.h"
#include "lukao/room/room.h"

namespace lukao {

/// In one room. Bots run only beside a person, who needs the last seat.
inline constexpr int most_bots = most_drivers - 1;

/// A room's bots: each a Client whose messages are handed over in memory.
class RoomBots {
public:
    /// How long bots stay on after the last person, who may only be reloading the page.
    static constexpr double lingering_s = 10.0;

    /// Each is different. Whoever guessed one could take that bot's seat.
    using SecretSource = std::function<std::string()>;

    /// For a room that no stranger can reach.
    static SecretSource counted_secrets();

    /// The host must give its own connections other numbers.
    static constexpr bool owns(ConnectionId connection) {
        return connection > below_connections;
    }

    RoomBots(std::shared_ptr<const Content> content, int wanted, SecretSource new_secret);

    /// Brings in a few of those missing, as far as seats are free, or sends them all away once nobody is
    /// watching. Call it a few times a second.
    void staff(Room& room, bool watched, double now_s);
    /// Call before each Room::advance.
    void drive(Room& room, double now_s);
    /// Call with each output of the room. Messages for others are left alone.
    void receive(const RoomOutput& output, double now_s);

private:
    static constexpr ConnectionId below_connections = ConnectionId{1} << 63U;

    struct Driver {
        int number;  ///< In its name.
        Client client;
        Bot bot;
    };

    void bring_in(Room& room, double now_s);

    std::shared_ptr<const Content> content_;
    std::size_t wanted_;
    SecretSource new_secret_;
    std::map<ConnectionId, Driver> drivers_;
    ConnectionId last_connection_ = below_connections;
    std::uint64_t frames_ = 0;
    double last_watched_s_ = 0.0;
};

}  // namespace lukao
