#pragma once

#include <cstdint>
#include <vector>

#include "lukao/sync/codec.h"
#include "lukao/sync/entity.h"

namespace lukao::sync {

struct SceneSettings {
    Precision precision;
    /// The side of the grid's squares, which lie in the x-y plane. Best near the observers' range.
    double cell_m = 250.0;
};

/// The newest state of every entity, rounded and indexed once for all the observers' senders.
class Scene {
public:
    struct Entity {
        EntityId id = 0;
        EntityState state;
        Quantised quantised;
        double priority = 1.0;
    };

    explicit Scene(const SceneSettings& settings = {}) : settings_(settings) {}

    /// Adds or updates an entity. When bytes are short, it is sent in proportion to its priority.
    void set(EntityId id, const EntityState& state, double priority = 1.0);
    void remove(EntityId id);

    /// Replaces `found` with the entities within `range_m` of `centre`, in order of id. They are valid until
    /// the scene next changes.
    void find_near(Vec3 centre, double range_m, std::vector<const Entity*>& found) const;

    const Precision& precision() const {
        return settings_.precision;
    }

private:
    struct Cell {
        std::int32_t row = 0;
        std::int32_t column = 0;

        auto operator<=>(const Cell&) const = default;
    };

    struct Placement {
        Cell cell;
        EntityId id = 0;

        auto operator<=>(const Placement&) const = default;
    };

    Cell cell_of(Vec3 position) const;
    void place(const Placement& placement);
    void unplace(const Entity& entity);

    SceneSettings settings_;
    /// Both are sorted, so a row of cells is one run of the grid.
    std::vector<Entity> entities_;
    std::vector<Placement> grid_;
};

}  // namespace lukao::sync
