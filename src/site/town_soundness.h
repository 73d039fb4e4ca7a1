#pragma once

#include <optional>
#include <string>

#include "lukao/site/town.h"

namespace lukao {

/// The first thing in a town that code could trip over: an id that refers to nothing, a list that must not be
/// empty, a shape with no size. Whether it is pleasant to drive is for `lukao site check`.
std::optional<std::string> first_flaw(const Town& town);

}  // namespace lukao
