#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "lukao/lab/drive.h"

namespace lukao::lab {

/// Runs every experiment, and returns one HTML page that needs no other file. `tell` hears each section's
/// title as it is begun.
Result<std::string> report_page(std::span<const Drive> drives,
                                const std::function<void(std::string_view)>& tell);

}  // namespace lukao::lab
