#pragma once

#include <filesystem>

#include "lukao/data/result.h"
#include "lukao/maps/sketch.h"

namespace lukao {

/// Judges by how the file begins.
bool is_opendrive(const std::filesystem::path& file);

/// Its driving lanes and signalled junctions, centred on the origin, with the lowest road at height 0.
Result<Sketch> read_opendrive(const std::filesystem::path& file);

}  // namespace lukao
