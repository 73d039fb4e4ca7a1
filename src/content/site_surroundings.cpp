#include "lukao/content/site_surroundings.h"

namespace lukao {
namespace {

/// Whether a move takes a shape into a solid, or further in.
bool pushes_into(const Quad& from, const Quad& to, const Quad& solid) {
    // Without this slack, rounding could hold a car that is sliding out of an overlap along its own length.
    constexpr double rounding_m = 1e-9;
    const double depth = overlap_depth(to, solid);
    if (depth == 0.0) {
        return false;
    }
    const double depth_before = overlap_depth(from, solid);
    return depth_before == 0.0 || depth > depth_before + rounding_m;
}

/// At speed a wheel moves further in one tick than a kerb is wide, so its path is checked too.
bool rolls_into(const Footprint& from, const Footprint& to, std::size_t wheel, const Quad& kerb) {
    return pushes_into(from.tyres[wheel], to.tyres[wheel], kerb) ||
           (clip({from.wheels[wheel], to.wheels[wheel]}, kerb) &&
            overlap_depth(from.tyres[wheel], kerb) == 0.0);
}

}  // namespace

double SiteSurroundings::height_m(Vec2 point, double near_m) const {
    return content_.site.height_m(point, near_m);
}

double SiteSurroundings::grip() const {
    return grip_;
}

Contact SiteSurroundings::obstruction(const Footprint& from, const Footprint& to, double height_m) const {
    const Box extent = bounds(to.body);
    for (const Solids::Solid& solid : content_.solids.near(middle_of(to.body))) {
        if (!solid.extent.meets(extent) || !solid.is_met_at(height_m)) {
            continue;
        }
        if (solid.kind == Solids::Kind::prop) {
            if (pushes_into(from.body, to.body, solid.outline)) {
                return Contact::obstacle;
            }
            continue;
        }
        // The body clears a kerb; only the wheels meet it.
        for (std::size_t wheel = 0; wheel < to.tyres.size(); ++wheel) {
            if (rolls_into(from, to, wheel, solid.outline)) {
                return Contact::kerb;
            }
        }
    }
    for (const OtherCar& other : cars_) {
        if (on_one_level(height_m, other.height_m) && pushes_into(from.body, to.body, other.seen) &&
            overlap_depth(to.body, other.actual) > 0.0) {
            return Contact::car;
        }
    }
    return Contact::none;
}

}  // namespace lukao
