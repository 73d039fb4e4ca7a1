#pragma once

#include <span>
#include <vector>

#include "lukao/lab/drive.h"
#include "lukao/sync/link.h"
#include "lukao/sync/reckoner.h"

namespace lukao::lab {

struct ReckonTrial {
    double interval_s = 0.2;
    double horizon_s = 0.2;
};

/// For every update, what the model expects a horizon later.
std::vector<sync::EntityState> predict(const Drive& drive, sync::Model model, const ReckonTrial& trial);

struct ReckonScore {
    /// Mean distances, over the updates whose horizon lies within the drive; then the mean over the drives.
    double position_error_m = 0.0;
    double velocity_error_mps = 0.0;
    /// The position error over that of `Model::velocity`; the geometric mean over the drives.
    double share = 0.0;
};

/// Fails if a drive is shorter than the horizon.
Result<ReckonScore> score_reckoning(std::span<const Drive> drives, sync::Model model,
                                    const ReckonTrial& trial);

struct ExportTrial {
    double interval_s = 0.2;
    sync::LinkSettings link;
    /// How far the receiver's clock is ahead.
    double clock_error_s = 0.0;
    /// Without one, the receiver takes each update to be new when it arrives.
    bool common_clock = true;
};

/// Mean position errors of a receiver that draws at 60 Hz, in the frames at which an update takes effect.
struct ExportErrors {
    /// What it would have drawn without the update, and what it draws with it.
    double before_m = 0.0;
    double after_m = 0.0;
};

/// Fails if fewer than two updates arrive.
Result<ExportErrors> score_exports(std::span<const Drive> drives, sync::Model model,
                                   const ExportTrial& trial);

}  // namespace lukao::lab
