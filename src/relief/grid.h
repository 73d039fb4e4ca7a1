#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "lukao/math/vec.h"

namespace lukao {

/// A rectangle of samples, row after row.
class Grid {
public:
    /// Marks a void.
    static constexpr float no_value = std::numeric_limits<float>::quiet_NaN();

    Grid(int columns, int rows, float value)
        : columns_(columns), rows_(rows), values_(static_cast<std::size_t>(columns) * rows, value) {}

    int columns() const {
        return columns_;
    }

    int rows() const {
        return rows_;
    }

    bool holds(int column, int row) const {
        return column >= 0 && column < columns_ && row >= 0 && row < rows_;
    }

    float& at(int column, int row) {
        return values_[static_cast<std::size_t>(row) * columns_ + column];
    }

    float at(int column, int row) const {
        return values_[static_cast<std::size_t>(row) * columns_ + column];
    }

    std::span<float> values() {
        return values_;
    }

    std::span<const float> values() const {
        return values_;
    }

    /// The surface through the samples, at a column and a row that need not be whole. It is cubic, yet stays
    /// within the four samples round it, so that the sea has no trough at the foot of a cliff.
    double interpolate(Vec2 place) const;

private:
    int columns_;
    int rows_;
    std::vector<float> values_;
};

}  // namespace lukao
