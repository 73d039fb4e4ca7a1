#pragma once

#include <cstdint>
#include <optional>

#include "lukao/room/inbox.h"
#include "lukao/sync/ring.h"

namespace lukao {

/// Follows what the link does to one road attempt: how much of what the examiner said has been heard, and
/// whether the drive can still be judged fairly.
class LinkWatch {
public:
    /// An announcement has gone out as the seat's event of this number.
    void note_said(std::uint32_t event, const Announcement& announcement);
    /// Takes each input before it is applied, with the room's own tick.
    std::optional<VoidReason> take(const Move& move, bool moving, Tick now);

    /// As of the last input.
    std::uint32_t announcements_heard() const {
        return heard_;
    }

private:
    struct Said {
        std::uint32_t event = 0;
        bool instruction = false;
        Tick moving_ticks = 0;  ///< The count when it was said.
    };

    sync::Ring<Said> unheard_;
    std::uint32_t heard_ = 0;
    Tick moving_ticks_ = 0;
    Tick last_tick_ = 0;
};

}  // namespace lukao
