#pragma once

#include <span>
#include <vector>

#include "lukao/lab/drive.h"
#include "lukao/sync/link.h"
#include "lukao/sync/smoother.h"

namespace lukao::lab {

/// The experiment of Chen and others. A driver sends inputs 20 times a second to a server, which sends states
/// to the driver and to an observer. Each has a link of its own, and draws at 60 Hz.
struct SmoothTrial {
    sync::Scheme scheme = sync::Scheme::standard;
    double state_hz = 10.0;
    sync::LinkSettings link;
    /// Has the server shove the car sideways by this much, halfway through, which the driver cannot foresee.
    double shove_m = 0.0;
};

struct Arrival {
    double time_s = 0.0;
    sync::EntityState state;
};

/// Each is the worst over the drives.
struct SmoothScore {
    /// The largest second difference of the drawn position, from frame to frame.
    double own_jump_m = 0.0;
    double remote_jump_m = 0.0;
    /// Means: from the drawn position to the true one at the time being shown; from that time to the present;
    /// and from the drawn position to the true one at the present.
    double remote_path_error_m = 0.0;
    double remote_delay_s = 0.0;
    double remote_present_error_m = 0.0;
    int corrections = 0;
    /// For the last drive: the time, and the speed that the observer sees, in each frame; and what reached
    /// it.
    std::vector<Vec2> remote_speeds_mps;
    std::vector<Arrival> arrivals;
};

/// Fails if the observer never sees the car.
Result<SmoothScore> score_smoothness(std::span<const Drive> drives, const SmoothTrial& trial);

/// By default, the paper's nine settings.
struct SmoothGrid {
    std::vector<double> states_hz{3.0, 2.0, 1.0};
    std::vector<double> round_trips_s{1.0, 2.0, 3.0};
};

/// Every scheme at every setting. Of the link, only the least delay is replaced.
std::vector<SmoothTrial> smooth_trials(const sync::LinkSettings& link, const SmoothGrid& grid = {});

}  // namespace lukao::lab
