#pragma once

#include <cstdint>

#include "lukao/data/names.h"

namespace lukao {

/// C1 is a small car with a clutch; C2 is one without.
enum class LicenceClass : std::uint8_t { c1, c2 };
template <>
inline constexpr auto enum_names<LicenceClass> = names("C1", "C2");

}  // namespace lukao
