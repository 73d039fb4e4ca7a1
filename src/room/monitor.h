#pragma once

#include <map>
#include <optional>
#include <vector>

#include "lukao/room/postbag.h"
#include "lukao/room/seat.h"

namespace lukao {

/// What one coach's console has been sent, and whom it rides with.
class Monitor {
public:
    Monitor(ConnectionId connection, sync::SimTime now);

    void ride_with(DriverId driver) {
        ridden_ = driver;
    }

    /// False if it names an overview that was never sent.
    bool acknowledge(const sync::Ack& seen);
    /// Counts some of the coach's voice. False if it comes faster than anybody speaks.
    bool may_talk(std::size_t samples, sync::SimTime now);

    /// If it has not had this one.
    void send_lesson(const Lesson& lesson, Postbag& post);
    bool due(sync::SimTime now) const;
    /// The reports that have changed, the links once a second, and where everybody is.
    void send_overview(const Seats& seats, const Scenes& scenes, sync::SimTime now, Postbag& post);

private:
    void send_reports(const Seats& seats, Postbag& post);
    void send_links(const Seats& seats, sync::SimTime now, Postbag& post);

    ConnectionId connection_;
    DriverId ridden_ = 0;
    sync::Sender cars_;
    sync::Sender traffic_;
    Tick next_overview_ = 0;
    Tick next_links_ = 0;
    std::optional<Lesson> lesson_sent_;
    std::map<DriverId, std::uint32_t> status_sent_;
    sync::SimTime talked_until_;
    // Kept for their memory.
    wire::RoomMessage overview_ = wire::Overview{};
    wire::RoomMessage links_ = wire::Links{};
};

}  // namespace lukao
