#pragma once

#include <functional>
#include <unordered_map>

#include "lukao/import/region.h"
#include "lukao/site/ground.h"

namespace lukao {

using Triangle2 = std::array<Vec2, 3>;

/// Cuts a region into anticlockwise triangles. None crosses a line of a grid of square cells, so none is too
/// large to follow the land.
void tile(const Region& region, double cell_m, const std::function<void(const Triangle2&)>& visit);

/// Adds facets to a mesh, sharing their corners.
class MeshWriter {
public:
    using Height = std::function<double(Vec2)>;

    /// The mesh must outlive it. `height_m` is asked once for each corner.
    MeshWriter(GroundMesh& mesh, Height height_m) : mesh_(mesh), height_m_(std::move(height_m)) {}

    /// Corners are rounded as they will be stored, and a sliver that this flattens is dropped.
    void add(Triangle2 triangle, Surface surface);

private:
    GroundMesh& mesh_;
    Height height_m_;
    std::unordered_map<std::uint64_t, std::uint32_t> corners_;
};

}  // namespace lukao
