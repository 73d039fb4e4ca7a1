#pragma once

#include <map>
#include <utility>
#include <vector>

#include "lukao/import/region.h"

namespace lukao {

/// The props of a town so far, and the ground that is still free for more. Nothing gets to stand on the road,
/// or on anything else.
class Plots {
public:
    explicit Plots(Region carriageway) : carriageway_(std::move(carriageway)) {}

    /// Keeps props off a shape.
    void reserve(const Quad& shape);
    void reserve(const Region& region);
    /// Adds a prop if it is this far from the road and from all else, and says whether it was.
    bool stand(const Prop& prop, double clearance_m);
    /// The same, for a prop that may be moved by a few steps to find room.
    bool stand_near(Prop prop, Vec2 step);

    const Region& carriageway() const {
        return carriageway_;
    }

    /// Their `base_m` is not set.
    std::vector<Prop> take() {
        return std::move(props_);
    }

private:
    using Cell = std::pair<int, int>;

    static std::vector<Cell> cells_under(const Quad& shape);

    Region carriageway_;
    std::map<Cell, std::vector<Quad>> taken_;
    std::vector<Prop> props_;
};

}  // namespace lukao
