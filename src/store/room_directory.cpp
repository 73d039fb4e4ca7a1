#include "lukao/store/room_directory.h"

#include <fmt/format.h>

#include <cmath>

#include "lukao/store/queries.h"

namespace lukao {
namespace {

constexpr double lease_s = std::chrono::duration<double>(RoomDirectory::lease).count();
/// A lease outlasts a break this long, with a wait for the next renewal on either side of it.
constexpr double harmless_break_s =
    std::chrono::duration<double>(RoomDirectory::lease - (2 * RoomDirectory::renewal_interval)).count();

/// Joined into a statement, this holds for it alone.
constexpr std::string_view without_waiting_for_the_disk = "set_config('synchronous_commit', 'off', true)";

/// Rooms' ids have no commas.
std::string comma_list(const std::vector<std::string>& rooms) {
    return fmt::to_string(fmt::join(rooms, ","));
}

}  // namespace

Result<RoomDirectory::Hosts> RoomDirectory::claim(const std::vector<std::string>& rooms) {
    return guarded([&] { return take(rooms, /*durably=*/true); });
}

Result<RoomDirectory::Hosts> RoomDirectory::renew(const std::vector<std::string>& rooms) {
    return guarded([&] { return take(rooms, /*durably=*/false); });
}

Result<RoomDirectory::Hosts> RoomDirectory::held_by_others(const std::vector<std::string>& rooms) {
    return guarded([&] { return others_since(lapse_time_s(), rooms); });
}

Result<> RoomDirectory::release(const std::vector<std::string>& rooms) {
    return guarded([&] {
        database_->run(fmt::format("DELETE FROM room_hosts USING {} "
                                   "WHERE room = ANY (string_to_array(?, ',')) AND server = ?",
                                   without_waiting_for_the_disk),
                       comma_list(rooms), self_.server);
    });
}

RoomDirectory::Hosts RoomDirectory::take(const std::vector<std::string>& rooms, bool durably) {
    // In order, so that two servers cannot each hold a row that the other waits for.
    const std::string statement = fmt::format(
        "INSERT INTO room_hosts (room, server, address, port, renewed_at) "
        "SELECT room, ?2, ?3, ?4, extract(epoch FROM now()) "
        "FROM unnest(string_to_array(?1, ',')) AS room {} ORDER BY room "
        "ON CONFLICT (room) DO UPDATE "
        "SET server = ?2, address = ?3, port = ?4, renewed_at = excluded.renewed_at "
        "WHERE room_hosts.server = ?2 OR room_hosts.renewed_at < ?5 RETURNING room",
        durably ? "" : fmt::format("CROSS JOIN {}", without_waiting_for_the_disk));
    const double lapse_s = lapse_time_s();
    while (true) {
        const std::vector<sql::Row> taken =
            database_->rows(statement, comma_list(rooms), self_.server, self_.address, self_.port, lapse_s);
        Hosts others = others_since(lapse_s, rooms);
        // A room that is in neither was released between the two statements.
        if (taken.size() + others.size() >= rooms.size()) {
            return others;
        }
    }
}

/// A holder's silence counts only while the database was there to hear it. All that this server can vouch
/// for is the time since its own last break, whether that was a restart, a stall or a step of the clock.
double RoomDirectory::lapse_time_s() {
    const double now_s = database_->rows("SELECT extract(epoch FROM now()) AS now").front().real("now");
    if (std::abs(now_s - last_answer_s_) > harmless_break_s) {
        in_touch_since_s_ = now_s;
    }
    last_answer_s_ = now_s;
    return now_s - in_touch_since_s_ >= lease_s ? now_s - lease_s : 0.0;
}

RoomDirectory::Hosts RoomDirectory::others_since(double lapse_s, const std::vector<std::string>& rooms) {
    const std::vector<sql::Row> rows = database_->rows(
        "SELECT * FROM room_hosts "
        "WHERE room = ANY (string_to_array(?, ',')) AND server <> ? AND renewed_at >= ?",
        comma_list(rooms), self_.server, lapse_s);
    Hosts hosts;
    for (const sql::Row& row : rows) {
        hosts[row.text("room")] = {row.text("server"), row.text("address"),
                                   static_cast<std::uint16_t>(row.integer("port"))};
    }
    return hosts;
}

}  // namespace lukao
