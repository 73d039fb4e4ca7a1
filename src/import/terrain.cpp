#include "lukao/import/terrain.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

/// Beyond its elevation, real land falls or rises to height 0 within this distance.
constexpr double fading_m = 200.0;

double distance_outside(const Box& box, Vec2 point) {
    return glm::length(glm::max(glm::max(box.low - point, point - box.high), Vec2{0.0}));
}

}  // namespace

Terrain::Terrain(const StreetPlan& plan, std::optional<Land> land, const Box& yard)
    : hills_(plan.hills), yard_(yard) {
    if (land && land->elevation.heights().values().size() > 1) {
        land_ = std::move(land);
        extent_ = land_->elevation.extent().grown(fading_m);
    }
    for (const StreetPlan::Hill& hill : hills_) {
        extent_.include(hill.at - hill.radius_m);
        extent_.include(hill.at + hill.radius_m);
    }
}

double Terrain::height_m(Vec2 point) const {
    constexpr double rise_from_yard_m = 120.0;
    double height_m = 0.0;
    if (land_) {
        const double beyond_m = distance_outside(land_->elevation.extent(), point);
        height_m = land_->z_m(point) * (1.0 - smooth_step({0.0, fading_m}, beyond_m));
    }
    for (const StreetPlan::Hill& hill : hills_) {
        height_m += hill.height_m * (1.0 - smooth_step({0.0, hill.radius_m}, glm::distance(point, hill.at)));
    }
    return height_m * clear_of_yard(point, rise_from_yard_m);
}

double Terrain::clear_of_yard(Vec2 point, double rise_m) const {
    return smooth_step({0.0, rise_m}, distance_outside(yard_, point));
}

double Terrain::detail_m() const {
    constexpr double for_made_up_land_m = 16.0;
    constexpr double for_real_land_m = 10.0;
    // About as many cells as a phone can draw.
    constexpr double most_cells = 90'000.0;
    if (!land_) {
        return for_made_up_land_m;
    }
    const Vec2 size = extent_.high - extent_.low;
    return std::max(for_real_land_m, std::ceil(std::sqrt(size.x * size.y / most_cells)));
}

double smooth_step(Interval rise, double x) {
    const double t = std::clamp((x - rise.from) / (rise.to - rise.from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

}  // namespace lukao
