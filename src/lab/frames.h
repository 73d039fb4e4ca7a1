#pragma once

namespace lukao::lab {

/// How often the trials draw, and read their clocks.
inline constexpr int frames_per_s = 60;

}  // namespace lukao::lab
