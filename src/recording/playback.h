#pragma once

#include <vector>

#include "lukao/recording/recording.h"

namespace lukao {

/// A recording at any moment, from its states alone: nothing is simulated, so no change to the physics or the
/// site can alter it. Times are since its start, and are clamped to it.
class Playback {
public:
    explicit Playback(Recording recording);

    const Recording& recording() const {
        return recording_;
    }

    double duration_s() const;
    CarState car_at(double time_s) const;
    /// By rising id.
    std::vector<TrafficUser> users_at(double time_s) const;
    /// The room's time, which sets the signals.
    double world_s(double time_s) const;

private:
    /// The index of the last glimpse by a time, or else of the first. There must be one.
    std::size_t glimpse_by(double time_s) const;

    Recording recording_;
};

}  // namespace lukao
