#pragma once

#include <span>

#include "lukao/lab/drive.h"
#include "lukao/sync/link.h"
#include "lukao/sync/packet.h"

namespace lukao::lab {

struct CodecTrial {
    double interval_s = 0.1;
    sync::LinkSettings link;
    sync::Policy policy = sync::Policy::fixed_rate;
    /// How many cars share each packet. They start together, from points spread along the drive.
    int cars = 1;
};

/// Bytes are those of whole packets, header and padding included, for each car.
struct CodecScore {
    /// Over all updates, of which a parked car's mostly cost nothing.
    double bytes_per_update = 0.0;
    /// Over the updates in which any car moves, for each that does.
    double bytes_per_moving_update = 0.0;
    /// For each packet that arrives, going the other way.
    double ack_bytes = 0.0;
    /// Between each decoded state and the true one.
    double max_position_error_m = 0.0;
    double max_velocity_error_mps = 0.0;
    double max_attitude_error_rad = 0.0;
};

/// Passes the drives through a real sender, link and receiver. Fails if nothing arrives.
Result<CodecScore> score_codec(std::span<const Drive> drives, const CodecTrial& trial);

}  // namespace lukao::lab
