#include "lukao/relief/void_filling.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace lukao {
namespace {

/// Of those among the cells that exist and are not void; void if there are none.
float mean_of(const Grid& grid, std::initializer_list<glm::ivec2> cells) {
    float sum = 0.0F;
    int count = 0;
    for (const glm::ivec2 cell : cells) {
        if (grid.holds(cell.x, cell.y) && !std::isnan(grid.at(cell.x, cell.y))) {
            sum += grid.at(cell.x, cell.y);
            ++count;
        }
    }
    return count > 0 ? sum / static_cast<float>(count) : Grid::no_value;
}

Grid halved(const Grid& grid) {
    Grid half((grid.columns() + 1) / 2, (grid.rows() + 1) / 2, Grid::no_value);
    for (int y = 0; y < grid.rows(); y += 2) {
        for (int x = 0; x < grid.columns(); x += 2) {
            half.at(x / 2, y / 2) = mean_of(grid, {{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}});
        }
    }
    return half;
}

std::vector<glm::ivec2> voids_in(const Grid& grid) {
    std::vector<glm::ivec2> voids;
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x) {
            if (std::isnan(grid.at(x, y))) {
                voids.emplace_back(x, y);
            }
        }
    }
    return voids;
}

}  // namespace

void fill_voids(Grid& grid) {
    const std::vector<glm::ivec2> voids = voids_in(grid);
    if (voids.empty() || voids.size() == grid.values().size()) {
        return;
    }
    // Averaging carries news one cell in a sweep, so the broad shape comes from a grid of half the size.
    Grid half = halved(grid);
    fill_voids(half);
    for (const glm::ivec2 cell : voids) {
        grid.at(cell.x, cell.y) = static_cast<float>(half.interpolate((Vec2(cell) - 0.5) / 2.0));
    }
    constexpr std::size_t updates = 2'000'000;
    const std::size_t sweeps = std::clamp<std::size_t>(updates / voids.size(), 4, 200);
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
        for (const glm::ivec2 cell : voids) {
            const int x = cell.x;
            const int y = cell.y;
            grid.at(x, y) = mean_of(grid, {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
    }
}

}  // namespace lukao
