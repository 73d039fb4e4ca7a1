#pragma once

#include <cstddef>

#include "lukao/room/room.h"
#include "lukao/server/metrics.h"

namespace lukao {

/// One room's part in the metrics.
class RoomMeter {
public:
    void note_received(std::size_t bytes) {
        bytes_received_ += bytes;
    }

    void note_sent(std::size_t bytes) {
        bytes_sent_ += bytes;
    }

    void note_tick(double lasted_s) {
        all_.tick_s.Observe(lasted_s);
    }

    void note(const RoomFigures& figures) {
        all_.corrections.Increment(figures.corrections);
        for (const double wait_s : figures.input_waits_s) {
            all_.input_wait_s.Observe(wait_s);
        }
        for (const double error_s : figures.clock_errors_s) {
            all_.clock_error_s.Observe(error_s);
        }
    }

    /// Call a few times a second. Threads share the counters, so bytes are added up here in between.
    void report(int drivers) {
        drivers_.set(drivers);
        all_.bytes_received.Increment(static_cast<double>(std::exchange(bytes_received_, 0)));
        all_.bytes_sent.Increment(static_cast<double>(std::exchange(bytes_sent_, 0)));
    }

private:
    const Metrics& all_ = metrics();
    GaugeShare room_{all_.rooms, 1};
    GaugeShare drivers_{all_.drivers};
    std::size_t bytes_received_ = 0;
    std::size_t bytes_sent_ = 0;
};

}  // namespace lukao
