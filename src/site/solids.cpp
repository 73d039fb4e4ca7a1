#include "lukao/site/solids.h"

#include <algorithm>

#include "lukao/site/site.h"

namespace lukao {

Solids::Solids(const Site& site) {
    constexpr double cell_m = 8.0;
    constexpr double wall_m = 0.3;
    // A car's roof, and its nose on a slope, are well above the road under its rear axle.
    constexpr double below_m = 2.5;
    // So that a pier is not met from the bridge that it holds up.
    constexpr double sunk_m = 0.2;
    const auto add_kerb = [&](const Segment& kerb) {
        const Quad outline = kerb_outline(kerb);
        const double road_m = site.height_m(kerb.from + kerb.to - middle_of(outline));
        add(Kind::kerb, outline, {road_m - below_m, road_m + below_m});
    };
    std::ranges::for_each(site.kerbs, add_kerb);
    std::ranges::for_each(site.street_kerb_sides(), add_kerb);
    for (const Wall& wall : site.walls) {
        add(Kind::kerb, wall.outline(),
            {std::min(wall.from.z, wall.to.z) - below_m,
             std::max(wall.from.z + wall.from_rise_m, wall.to.z + wall.to_rise_m) - sunk_m});
    }
    for (const Prop& prop : site.props) {
        const Interval heights_m{prop.base_m - below_m, prop.base_m + prop.size_m.z + 1.0};
        if (prop.footprint.empty()) {
            add(Kind::prop, box_of(prop), heights_m);
        }
        for (const Segment& wall : sides_of(prop.footprint)) {
            add(Kind::prop, thicken(wall, wall_m), heights_m);
        }
    }

    std::vector<Box> reaches;
    reaches.reserve(all_.size());
    for (const Solid& solid : all_) {
        reaches.push_back(solid.extent.grown(reach_m));
    }
    index_ = GridIndex(reaches, cell_m);
}

void Solids::add(Kind kind, const Quad& outline, Interval heights_m) {
    all_.push_back({kind, outline, bounds(outline), heights_m});
}

}  // namespace lukao
