#pragma once

#include <cstdint>
#include <vector>

#include "lukao/site/site.h"

namespace lukao {

enum class Material : std::uint8_t { grass, asphalt, white_paint, yellow_paint, concrete, pavement, water };
template <>
inline constexpr auto enum_names<Material> =
    names("grass", "asphalt", "white-paint", "yellow-paint", "concrete", "pavement", "water");

/// Separate triangles, anticlockwise seen from outside, as x, y, z for each corner.
struct Mesh {
    Material material = Material::asphalt;
    std::vector<float> positions;
};

/// The ground, paint and kerbs of a site: one mesh for each material. Paint lies exactly in the asphalt, and
/// the yard's asphalt exactly in the grass, so a renderer must layer them in that order, not by depth alone.
std::vector<Mesh> site_meshes(const Site& site);

}  // namespace lukao
