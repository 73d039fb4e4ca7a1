#include "lukao/room/link_watch.h"

#include <utility>

namespace lukao {
namespace {

constexpr Tick longest_pause_ticks = Tick{2} * ticks_per_second;
/// Three seconds of round trip, and a long stall each way, are still well within this.
constexpr Tick longest_unheard_ticks = Tick{7} * ticks_per_second;

}  // namespace

void LinkWatch::note_said(std::uint32_t event, const Announcement& announcement) {
    unheard_.push_back({event, !announcement.fault, moving_ticks_});
}

std::optional<VoidReason> LinkWatch::take(const Move& move, bool moving, Tick now) {
    const Tick skipped = move.tick - std::exchange(last_tick_, move.tick) - 1;
    moving_ticks_ += moving ? 1 : 0;
    while (!unheard_.empty() && unheard_.front().event <= move.view->events_received) {
        unheard_.pop_front();
        ++heard_;
    }

    if (now - move.tick > wire::history_ticks) {
        return VoidReason::old_inputs;
    }
    if (moving && skipped > longest_pause_ticks) {
        return VoidReason::long_pause;
    }
    for (std::size_t index = 0; index < unheard_.size(); ++index) {
        if (unheard_[index].instruction &&
            moving_ticks_ - unheard_[index].moving_ticks > longest_unheard_ticks) {
            return VoidReason::late_instruction;
        }
    }
    return std::nullopt;
}

}  // namespace lukao
