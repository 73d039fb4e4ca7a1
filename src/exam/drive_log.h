#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/exam/observation.h"

namespace lukao {

/// Reads a drive logged elsewhere: CSV with `t,x,y,yaw`, and optionally `indicator` and `handbrake`. There is
/// one observation for each row, with no speed yet.
Result<std::vector<Observation>> read_drive_log(std::string_view bytes, const std::string& file_name);

}  // namespace lukao
