#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Times of the records, such as "2026-03-01T08:30:00Z", on the reader's clock.

namespace lukao {

/// Nothing for any other text.
std::optional<std::chrono::local_seconds> local_time_of(std::string_view utc,
                                                        std::chrono::minutes utc_offset);

/// As "2026-03-01".
std::string day_text(std::chrono::local_days day);

/// As "2026-03-01 16:30:00". Empty for any other text.
std::string local_text(std::string_view utc, std::chrono::minutes utc_offset);

}  // namespace lukao
