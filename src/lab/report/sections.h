#pragma once

#include <span>
#include <string>

#include "lukao/lab/drive.h"

/// Each runs its experiments, and returns their HTML.
namespace lukao::lab {

Result<std::string> surging_section(std::span<const Drive> drives);
Result<std::string> reckoning_section(std::span<const Drive> drives);
Result<std::string> codec_section(std::span<const Drive> drives);
Result<std::string> clock_section(std::span<const Drive> drives);
Result<std::string> election_section(std::span<const Drive> drives);
Result<std::string> smoothness_section(std::span<const Drive> drives);

}  // namespace lukao::lab
