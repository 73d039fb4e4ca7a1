#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "lukao/maps/sketch.h"

namespace lukao {

/// A crossing this near to the end of a road belongs to the junction there.
inline constexpr double junction_crossing_m = 22.0;

/// The node of the junction that is nearest to a point, if one is within reach.
std::optional<std::size_t> junction_near(const Sketch& sketch, Vec2 point, double reach_m);

/// The values of a plan file, with the roads in the sketch's order.
nlohmann::json plan_document(const Sketch& sketch);

}  // namespace lukao
