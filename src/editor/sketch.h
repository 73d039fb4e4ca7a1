#pragma once

#include <nlohmann/json.hpp>

#include "lukao/site/town.h"

// What the editor draws and points at, as web/editor/model/sketch.ts declares it. A line or an outline is a
// flat list of x and y.

namespace lukao {

/// The yard of a draft, laid out as far as it can be, and the first thing wrong with it or with the local
/// settings. `standard` holds the built-in `cars` and `rules`.
nlohmann::json sketch_yard(const nlohmann::json& draft, nlohmann::json standard);

nlohmann::json sketch_town(const Town& town);

/// To the millimetre.
nlohmann::json sketch_line(std::span<const Vec2> points);

}  // namespace lukao
