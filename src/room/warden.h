#pragma once

#include <map>
#include <vector>

#include "lukao/room/hosted_traffic.h"
#include "lukao/room/seat.h"

namespace lukao {

/// Keeps order on the road, as the Marshal does in the yard: wakes the traffic while anybody is there, tells
/// it where the learners are, and decides who is a ghost.
class Warden {
public:
    Warden(const Content& content, bool learners_collide, HostedTraffic& traffic)
        : content_(content), learners_collide_(learners_collide), traffic_(traffic) {}

    void update(const Seats& seats, sync::SimTime now);

private:
    struct Note {
        std::uint32_t placement = 0;
        sync::SimTime still_since;
        sync::SimTime ghost_until;
        /// Away, or parked in others' way. Traffic does not wait for it.
        bool sidelined = false;
    };

    void watch(const Seats& seats, Seat& seat, sync::SimTime now);
    void advance_traffic(const Seats& seats, sync::SimTime now);
    void settle(const Seats& seats, Seat& seat, sync::SimTime now);

    const Content& content_;
    bool learners_collide_;
    HostedTraffic& traffic_;
    std::map<DriverId, Note> notes_;
    std::vector<Sighting> sightings_;
};

}  // namespace lukao
