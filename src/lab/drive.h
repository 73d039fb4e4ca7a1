#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/sync/entity.h"

namespace lukao::lab {

/// The true motion of one vehicle.
struct Drive {
    std::string name;
    /// At least two, at times that rise from zero.
    std::vector<sync::EntityState> states;
    /// What the file called time zero.
    double start_s = 0.0;

    double duration_s() const {
        return states.back().time.s;
    }

    /// Interpolated linearly, and held beyond the ends.
    sync::EntityState at(sync::SimTime time) const;
    /// Interpolated by a spline, so that a drive sampled more coarsely than it is drawn has no corners.
    sync::EntityState smoothly_at(sync::SimTime time) const;
    /// The first state, then each next that is at least the interval, less 10 ms, later.
    std::vector<sync::EntityState> updates(double interval_s) const;
};

/// Reads the columns `t,x,y,z,vx,vy,vz,yaw`, in seconds, metres and radians.
Result<Drive> read_drive(const std::filesystem::path& path);

}  // namespace lukao::lab
