#pragma once

#include <span>
#include <vector>

#include "lukao/exam/fault.h"
#include "lukao/recording/glimpse_codec.h"

namespace lukao {

struct FaultScene {
    Pose car;        ///< That of the fault's evidence.
    Glimpse around;  ///< The last before that evidence was taken.
};

/// Keeps who was around at each fault for the score sheet, since the recording leaves the room as it grows.
class FaultScenes {
public:
    void note_glimpse(double time_s, std::span<const TrafficUser> users) {
        latest_.time_s = time_s;
        latest_.users.assign(users.begin(), users.end());
    }

    /// Call after each tick. A fault is followed to its worst, so its evidence may change.
    void note_faults(std::span<const Fault> faults) {
        for (std::size_t index = 0; index < faults.size(); ++index) {
            const Pose& car = faults[index].evidence.car;
            if (index == scenes_.size()) {
                scenes_.push_back({car, latest_});
            } else if (scenes_[index].car != car) {
                scenes_[index] = {car, latest_};
            }
        }
    }

    /// One for each fault.
    std::span<const FaultScene> scenes() const {
        return scenes_;
    }

private:
    Glimpse latest_;
    std::vector<FaultScene> scenes_;
};

}  // namespace lukao
