#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/store/database.h"

namespace lukao {

struct RoomHost {
    std::string server;  ///< Made up at each start.
    std::string address;
    std::uint16_t port = 0;
};

/// Which server runs which room, as leases in PostgreSQL, timed by the database's clock alone. Use it from
/// one thread at a time, and every `renewal_interval`, even with no rooms: to one who has not been watching,
/// no lease lapses.
class RoomDirectory {
public:
    using Hosts = std::map<std::string, RoomHost>;  ///< By room.

    static constexpr std::chrono::seconds lease{4};
    static constexpr std::chrono::seconds renewal_interval{1};

    RoomDirectory(Database database, RoomHost self)
        : database_(std::move(database)), self_(std::move(self)) {}

    /// Takes the lease of each room that no other server holds, durably. Returns those that others do.
    Result<Hosts> claim(const std::vector<std::string>& rooms);
    /// The same, for rooms that this server runs. It does not wait for the disk, whose stall would let live
    /// leases lapse; a renewal that a crash loses is soon made again.
    Result<Hosts> renew(const std::vector<std::string>& rooms);
    /// The same answer, without taking anything.
    Result<Hosts> held_by_others(const std::vector<std::string>& rooms);
    Result<> release(const std::vector<std::string>& rooms);

private:
    Hosts take(const std::vector<std::string>& rooms, bool durably);
    /// Leases last renewed before this time have lapsed.
    double lapse_time_s();
    Hosts others_since(double lapse_s, const std::vector<std::string>& rooms);

    Database database_;
    RoomHost self_;
    double last_answer_s_ = 0.0;  ///< Like all times here, since 1970 by the database's clock.
    double in_touch_since_s_ = 0.0;
};

}  // namespace lukao
