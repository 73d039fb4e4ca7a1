#pragma once

#include <filesystem>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/sync/link.h"

namespace lukao::lab {

/// Reads the columns `t` and `rtt_ms`, in which an empty cell is a loss.
Result<std::vector<sync::Probe>> read_latency_trace(const std::filesystem::path& path);

}  // namespace lukao::lab
