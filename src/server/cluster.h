#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "lukao/server/open_rooms.h"
#include "lukao/server/route_table.h"
#include "lukao/server/storage.h"
#include "lukao/store/room_directory.h"

namespace lukao {

/// This server's dealings with the others on its database. A room runs on whichever server holds its lease,
/// and the rest pass its requests on to that one. Use it only on `loop`.
class Cluster {
public:
    Cluster(RoomDirectory directory, Loop& loop, OpenRooms& rooms);

    /// Calls `here` once the room is this server's to open, unless another runs it and takes the call.
    void join(const Admitted& call, const std::function<void()>& here);
    /// Calls `here` unless another server runs the room and takes the call.
    void look_in(const Admitted& call, const std::function<void()>& here);

    /// Frees the rooms for the other servers at once. Call it after the loop has stopped.
    void leave();

private:
    using Deadline = std::chrono::steady_clock::time_point;

    void join_by(Deadline deadline, const Admitted& call, const std::function<void()>& here);
    void renew_leases();
    void give_up(const RoomDirectory::Hosts& lost);

    Loop& loop_;
    OpenRooms& rooms_;
    std::vector<std::string> held_;  ///< Sorted.
    bool renewing_ = false;
    Keeper<RoomDirectory> directory_;
};

}  // namespace lukao
