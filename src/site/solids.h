#pragma once

#include <cstdint>
#include <ranges>
#include <vector>

#include "lukao/site/grid_index.h"

namespace lukao {

struct Site;

/// The outlines that stop a car, indexed so that a step looks at only a few.
class Solids {
public:
    enum class Kind : std::uint8_t { kerb, prop };

    struct Solid {
        Kind kind = Kind::kerb;
        Quad outline;
        Box extent;
        Interval heights_m;  ///< The heights of the roads from which it can be hit.

        bool is_met_at(double height_m) const {
            return height_m > heights_m.from && height_m < heights_m.to;
        }
    };

    Solids() = default;
    explicit Solids(const Site& site);

    /// A range of `Solid` that includes every one within `reach_m` of the point.
    auto near(Vec2 point) const {
        return std::views::transform(index_.at(point),
                                     [this](std::uint32_t solid) -> const Solid& { return all_[solid]; });
    }

    /// Covers half the diagonal of the longest car allowed.
    static constexpr double reach_m = 4.0;

private:
    void add(Kind kind, const Quad& outline, Interval heights_m);

    std::vector<Solid> all_;
    GridIndex index_;
};

}  // namespace lukao
