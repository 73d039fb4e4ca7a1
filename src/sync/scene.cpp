#include "lukao/sync/scene.h"

#include <algorithm>
#include <cmath>

namespace lukao::sync {

void Scene::set(EntityId id, const EntityState& state, double priority) {
    const Entity entity{id, state, quantise(state, settings_.precision), priority};
    const Cell cell = cell_of(state.position);
    const auto known = std::ranges::lower_bound(entities_, id, {}, &Entity::id);
    if (known == entities_.end() || known->id != id) {
        entities_.insert(known, entity);
        place({cell, id});
        return;
    }
    if (cell != cell_of(known->state.position)) {
        unplace(*known);
        place({cell, id});
    }
    *known = entity;
}

void Scene::remove(EntityId id) {
    const auto known = std::ranges::lower_bound(entities_, id, {}, &Entity::id);
    if (known != entities_.end() && known->id == id) {
        unplace(*known);
        entities_.erase(known);
    }
}

void Scene::find_near(Vec3 centre, double range_m, std::vector<const Entity*>& found) const {
    found.clear();
    const Cell low = cell_of(centre - range_m);
    const Cell high = cell_of(centre + range_m);
    const auto skip_to = [&](Cell cell) {
        return std::ranges::lower_bound(grid_, cell, {}, &Placement::cell);
    };
    // Empty cells and rows cost nothing, so the range may be infinite.
    for (auto next = skip_to(low); next != grid_.end() && next->cell.row <= high.row;) {
        if (next->cell.column < low.column) {
            next = skip_to({next->cell.row, low.column});
        } else if (next->cell.column > high.column) {
            next = skip_to({next->cell.row + 1, low.column});
        } else {
            const Entity& entity = *std::ranges::lower_bound(entities_, next->id, {}, &Entity::id);
            const Vec3 offset = entity.state.position - centre;
            if (glm::dot(offset, offset) <= range_m * range_m) {
                found.push_back(&entity);
            }
            ++next;
        }
    }
    std::ranges::sort(found);
}

Scene::Cell Scene::cell_of(Vec3 position) const {
    const auto index_of = [&](double coordinate_m) {
        const double index = std::floor(coordinate_m / settings_.cell_m);
        return std::isnan(index) ? 0 : static_cast<std::int32_t>(std::clamp(index, -1e9, 1e9));
    };
    return {index_of(position.y), index_of(position.x)};
}

void Scene::place(const Placement& placement) {
    grid_.insert(std::ranges::lower_bound(grid_, placement), placement);
}

void Scene::unplace(const Entity& entity) {
    grid_.erase(std::ranges::lower_bound(grid_, Placement{cell_of(entity.state.position), entity.id}));
}

}  // namespace lukao::sync
