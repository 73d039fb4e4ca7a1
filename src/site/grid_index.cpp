#include "lukao/site/grid_index.h"

#include <algorithm>
#include <numeric>

namespace lukao {

template <class Visit>
void GridIndex::for_cells(const Box& box, Visit visit) const {
    const std::size_t first = cell_of(glm::max(box.low, extent_.low));
    const std::size_t last = cell_of(glm::min(box.high, extent_.high));
    const std::size_t across = last % columns_ - first % columns_;
    for (std::size_t row_start = first; row_start <= last; row_start += columns_) {
        for (std::size_t cell = row_start; cell <= row_start + across; ++cell) {
            visit(cell);
        }
    }
}

GridIndex::GridIndex(std::span<const Box> boxes, double cell_m) {
    constexpr double most_cells_across = 1500.0;
    if (boxes.empty()) {
        return;
    }
    for (const Box& box : boxes) {
        extent_.include(box.low);
        extent_.include(box.high);
    }
    const Vec2 span = extent_.high - extent_.low;
    cell_m_ = std::max({cell_m, span.x / most_cells_across, span.y / most_cells_across});
    columns_ = static_cast<std::size_t>(span.x / cell_m_) + 1;

    // Count each cell's entries, then fill every cell from its end backwards.
    starts_.resize(cell_of(extent_.high) + 2);
    for (const Box& box : boxes) {
        for_cells(box, [&](std::size_t cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(boxes.size()); index-- > 0;) {
        for_cells(boxes[index], [&](std::size_t cell) { entries_[--starts_[cell]] = index; });
    }
}

std::size_t GridIndex::cell_of(Vec2 point) const {
    const Vec2 cells = (point - extent_.low) / cell_m_;
    return static_cast<std::size_t>(cells.y) * columns_ + static_cast<std::size_t>(cells.x);
}

std::span<const std::uint32_t> GridIndex::in_cell(std::size_t cell) const {
    return std::span(entries_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
}

std::span<const std::uint32_t> GridIndex::at(Vec2 point) const {
    return extent_.contains(point) ? in_cell(cell_of(point)) : std::span<const std::uint32_t>{};
}

std::vector<std::uint32_t> GridIndex::meeting(const Box& box) const {
    std::vector<std::uint32_t> found;
    if (extent_.meets(box)) {
        for_cells(box,
                  [&](std::size_t cell) { std::ranges::copy(in_cell(cell), std::back_inserter(found)); });
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace lukao
