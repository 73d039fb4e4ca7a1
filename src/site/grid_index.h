#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lukao/math/shapes.h"

namespace lukao {

/// Finds which of many boxes are near a place, by sorting them into square cells.
class GridIndex {
public:
    GridIndex() = default;
    /// Cells grow beyond `cell_m` if the boxes are spread so widely that there would be millions.
    GridIndex(std::span<const Box> boxes, double cell_m);

    /// Includes the index of every box that holds the point, in order.
    std::span<const std::uint32_t> at(Vec2 point) const;
    /// Includes the index of every box that meets this one, in order and once each.
    std::vector<std::uint32_t> meeting(const Box& box) const;

    const Box& extent() const {
        return extent_;
    }

private:
    std::size_t cell_of(Vec2 point) const;
    std::span<const std::uint32_t> in_cell(std::size_t cell) const;
    template <class Visit>
    void for_cells(const Box& box, Visit visit) const;

    Box extent_;
    double cell_m_ = 1.0;
    std::size_t columns_ = 0;
    std::vector<std::uint32_t> starts_;  ///< Where each cell's entries begin, and the last one's end.
    std::vector<std::uint32_t> entries_;
};

}  // namespace lukao
