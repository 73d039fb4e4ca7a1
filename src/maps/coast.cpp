#include "lukao/maps/coast.h"

#include <optional>

#include "lukao/import/region.h"

namespace lukao {
namespace {

/// How many places just to one side of the coasts lie in a region.
int shore_in(const Region& region, const std::vector<Polyline>& coasts, double left_m) {
    constexpr double spacing_m = 10.0;
    int places = 0;
    for (const Polyline& coast : coasts) {
        for (int step = 0; (step + 0.5) * spacing_m < coast.length_m(); ++step) {
            places += region.contains(coast.pose_at((step + 0.5) * spacing_m, left_m).position) ? 1 : 0;
        }
    }
    return places;
}

/// Cuts a box along the coasts. Nothing if a piece has both shores, as it does where a coast ends within the
/// box.
std::optional<std::vector<StreetPlan::Area>> sea_within(const std::vector<Polyline>& coasts,
                                                        const Region& cuts, const Box& box) {
    constexpr double offshore_m = 1.0;
    constexpr int stray_share = 5;
    std::vector<StreetPlan::Area> seas;
    for (std::vector<Ring>& rings : Region(place(Frame(), box)).without(cuts).simplified(0.5).pieces()) {
        const Region piece = Region::with_holes(rings);
        const int wet = shore_in(piece, coasts, -offshore_m);
        const int dry = shore_in(piece, coasts, offshore_m);
        if (wet > stray_share * dry) {
            seas.push_back({AreaKind::sea, std::move(rings)});
        } else if (stray_share * wet > dry) {
            return std::nullopt;
        }
    }
    return seas;
}

}  // namespace

std::vector<StreetPlan::Area> sea_beside(const std::vector<Polyline>& coasts, const Box& extent) {
    constexpr double cut_m = 0.2;
    std::vector<Region> strips;
    strips.reserve(coasts.size());
    for (const Polyline& coast : coasts) {
        strips.push_back(Region::along(coast, cut_m).grown(cut_m));
    }
    const Region cuts = Region::union_of(strips);
    // As far out as the extract's coast goes.
    for (const double margin_m : {400.0, 100.0, 0.0, -30.0}) {
        if (auto seas = sea_within(coasts, cuts, extent.grown(margin_m))) {
            return std::move(*seas);
        }
    }
    return {};
}

}  // namespace lukao
