#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lukao/content/content.h"

namespace lukao {

/// Drives a recording's inputs again from its start state, and gives `hash_of` the car after every tick.
/// Fails if the bytes are not a recording, or if it was made with other content.
Result<std::vector<std::uint64_t>> replay_hashes(const Content& content,
                                                 std::span<const std::uint8_t> recording);

}  // namespace lukao
