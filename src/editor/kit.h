#pragma once

#include <nlohmann/json.hpp>

#include "lukao/data/result.h"

namespace lukao {

/// What every site is made from: the built-in cars and rules (`standard`), a yard to start with (`starter`),
/// common cars' dimensions (`presets`), and each item's name (`titles`).
Result<nlohmann::json> load_editor_kit();

}  // namespace lukao
