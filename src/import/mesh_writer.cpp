#include "lukao/import/mesh_writer.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

class Tiler {
public:
    Tiler(double cell_m, const std::function<void(const Triangle2&)>& visit)
        : cell_m_(cell_m), visit_(visit) {}

    /// `part` lies within `box`, whose sides are on the grid. Halving it keeps each cut cheap.
    void cover(const Region& part, const Box& box) const {
        constexpr double negligible_m2 = 1e-6;
        const double area_m2 = part.area_m2();
        const Vec2 size = box.high - box.low;
        if (area_m2 < negligible_m2) {
            return;
        }
        if (area_m2 > size.x * size.y - negligible_m2) {
            fill(box);
        } else if (size.x > cell_m_ || size.y > cell_m_) {
            const int axis = size.x > size.y ? 0 : 1;
            std::array halves{box, box};
            halves[0].high[axis] = box.low[axis] + std::floor(size[axis] / cell_m_ / 2.0) * cell_m_;
            halves[1].low[axis] = halves[0].high[axis];
            for (const Box& half : halves) {
                cover(part.within(half), half);
            }
        } else {
            std::ranges::for_each(part.triangles(), visit_);
        }
    }

private:
    void fill(const Box& box) const {
        const glm::ivec2 cells((box.high - box.low) / cell_m_);
        for (int row = 0; row < cells.y; ++row) {
            for (int column = 0; column < cells.x; ++column) {
                const Vec2 low = box.low + Vec2{column, row} * cell_m_;
                const Quad cell = place(Frame(), {low, low + cell_m_});
                visit_({cell[0], cell[1], cell[2]});
                visit_({cell[0], cell[2], cell[3]});
            }
        }
    }

    double cell_m_;
    const std::function<void(const Triangle2&)>& visit_;
};

}  // namespace

void tile(const Region& region, double cell_m, const std::function<void(const Triangle2&)>& visit) {
    if (region.area_m2() > 0.0) {
        const Box extent = region.extent();
        Tiler(cell_m, visit)
            .cover(region,
                   {glm::floor(extent.low / cell_m) * cell_m, glm::ceil(extent.high / cell_m) * cell_m});
    }
}

void MeshWriter::add(Triangle2 triangle, Surface surface) {
    constexpr double mm_per_m = 1000.0;
    for (Vec2& corner : triangle) {
        corner = glm::round(corner * mm_per_m);
    }
    if (cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) <= 0.0) {
        return;
    }
    GroundMesh::Facet facet{surface};
    for (std::size_t corner = 0; corner < triangle.size(); ++corner) {
        const auto bits = glm::uvec2(glm::ivec2(triangle[corner]));
        const auto [entry, is_new] = corners_.try_emplace(std::uint64_t{bits.x} << 32U | bits.y,
                                                          static_cast<std::uint32_t>(mesh_.corners.size()));
        if (is_new) {
            const Vec2 point = triangle[corner] / mm_per_m;
            mesh_.corners.emplace_back(point, height_m_(point));
        }
        facet.corners[corner] = entry->second;
    }
    mesh_.facets.push_back(facet);
}

}  // namespace lukao
