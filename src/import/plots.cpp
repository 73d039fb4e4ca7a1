#include "lukao/import/plots.h"

#include <algorithm>

namespace lukao {

std::vector<Plots::Cell> Plots::cells_under(const Quad& shape) {
    constexpr double cell_m = 32.0;
    const Box extent = bounds(shape);
    const glm::ivec2 first(glm::floor(extent.low / cell_m));
    const glm::ivec2 last(glm::floor(extent.high / cell_m));
    std::vector<Cell> cells;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            cells.emplace_back(column, row);
        }
    }
    return cells;
}

void Plots::reserve(const Quad& shape) {
    for (const Cell& cell : cells_under(shape)) {
        taken_[cell].push_back(shape);
    }
}

void Plots::reserve(const Region& region) {
    for (const auto& [a, b, c] : region.triangles()) {
        reserve(Quad{a, b, c, c});
    }
}

bool Plots::stand(const Prop& prop, double clearance_m) {
    const Vec2 half = Vec2(prop.size_m) / 2.0 + clearance_m;
    const Quad wanted = place(Frame(prop.pose), {-half, half});
    for (const Cell& cell : cells_under(wanted)) {
        if (std::ranges::any_of(taken_[cell],
                                [&](const Quad& other) { return overlap_depth(wanted, other) > 0.0; })) {
            return false;
        }
    }
    if (carriageway_.meets(Region(wanted))) {
        return false;
    }
    reserve(box_of(prop));
    props_.push_back(prop);
    return true;
}

bool Plots::stand_near(Prop prop, Vec2 step) {
    constexpr int most_steps = 16;
    constexpr double clearance_m = 0.4;
    for (int taken = 0; taken < most_steps; ++taken) {
        if (stand(prop, clearance_m)) {
            return true;
        }
        prop.pose.position += step;
    }
    return false;
}

}  // namespace lukao
