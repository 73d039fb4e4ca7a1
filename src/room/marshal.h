#pragma once

#include <map>
#include <vector>

#include "lukao/room/item_queues.h"
#include "lukao/room/seat.h"

namespace lukao {

/// Keeps order in the yard, where cars collide: who is a ghost, who has each item, and who must wait.
class Marshal {
public:
    explicit Marshal(const Content& content) : content_(content) {}

    void update(const Seats& seats, sync::SimTime now);

private:
    struct Note {
        std::uint32_t placement = 0;
        sync::SimTime still_since;
        /// It has stood in others' way for too long, and is a ghost for now.
        bool dozing = false;
        bool blocks_exit = false;
    };

    void watch(const Seats& seats, Seat& seat, sync::SimTime now);
    bool is_sidelined(const Seat& seat, sync::SimTime now) const;
    void take_claims(sync::SimTime now);
    std::optional<Claim> claim_of(const Seat& seat) const;
    bool is_on_anothers_item(const Seat& seat) const;

    const Content& content_;
    ItemQueues queues_;
    std::map<DriverId, Note> notes_;
    /// Scratch space for `update`.
    std::vector<Seat*> in_yard_;
    std::vector<Claim> claims_;
};

}  // namespace lukao
