#pragma once

#include <optional>

#include "lukao/sync/median.h"
#include "lukao/sync/time.h"

namespace lukao::sync {

/// The moment of one entity's timeline that is being shown. It keeps as near the present as the updates
/// allow, and changes pace gently, because a change of pace looks like an acceleration.
class Playhead {
public:
    Playhead(double horizon_s, double min_delay_s) : horizon_s_(horizon_s), min_delay_s_(min_delay_s) {}

    /// An update has come, when the one before it was `staleness_s` old.
    void note_arrival(SimTime now, double staleness_s, double interval_s);
    /// Jumps to where it should be, but no further than `limit`.
    void restart(SimTime now, SimTime limit);
    /// Moves on by one frame, slowing to a halt once past `limit`. False if it is too far out to catch up.
    bool advance(SimTime now, double elapsed_s, SimTime limit, double speed_mps);

    SimTime time() const {
        return time_;
    }

    /// Seconds of the entity's timeline for each second of the present.
    double pace() const {
        return pace_;
    }

private:
    double horizon_s_;
    double min_delay_s_;
    MedianWindow<9> staleness_s_;
    std::optional<SimTime> last_arrival_;
    double delay_s_ = 0.0;
    SimTime time_;
    double pace_ = 1.0;
};

}  // namespace lukao::sync
