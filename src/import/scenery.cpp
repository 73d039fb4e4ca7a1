#include "lukao/import/scenery.h"

#include "lukao/import/features.h"
#include "lukao/import/ground_builder.h"
#include "lukao/import/street_furniture.h"
#include "lukao/math/random.h"

namespace lukao {
namespace {

constexpr double between_buildings_m = 5.0;

/// Places along a street, about this far apart, and half as far from its ends.
std::vector<double> spaced_along(const Network& network, StreetId street, double spacing_m) {
    const double length_m = length_of(network, street);
    const auto count = static_cast<std::size_t>(length_m / spacing_m);
    std::vector<double> places_m(count);
    for (std::size_t index = 0; index < count; ++index) {
        places_m[index] = length_m * (static_cast<double>(index) + 0.5) / static_cast<double>(count);
    }
    return places_m;
}

void plant(Vec2 point, double tallest_m, double clearance_m, Random& random, Plots& plots) {
    const double height_m = tallest_m * random.uniform(0.7, 1.0);
    plots.stand(tree_at(point, height_m), clearance_m);
}

void build_row(const Network& network, StreetId street, Random& random, Plots& plots) {
    constexpr double storey_m = 3.4;
    constexpr double share_left_open = 0.15;
    const bool avenue = network.streets[street].lanes.size() > 1;
    for (double along_m = 0.0; along_m < length_of(network, street);) {
        const double width_m = avenue ? random.uniform(30.0, 54.0) : random.uniform(18.0, 36.0);
        const double depth_m = random.uniform(12.0, 18.0);
        const double storeys = 2.0 + random.below(avenue && random.chance(0.6) ? 12 : 5);
        const double front_m = pavement_width_m + random.uniform(5.0, 9.0);
        const Pose pose = facing_street(network, street, along_m + width_m / 2.0, front_m + depth_m / 2.0);
        if (!random.chance(share_left_open)) {
            plots.stand(
                {.kind = PropKind::building, .pose = pose, .size_m = {depth_m, width_m, storeys * storey_m}},
                between_buildings_m);
        }
        along_m += width_m + between_buildings_m + random.uniform(1.0, 12.0);
    }
}

void plant_street(const Network& network, StreetId id, Random& random, Plots& plots) {
    // Drivers who turn must be able to see past a median's ends.
    constexpr double clear_end_m = 40.0;
    const Street& street = network.streets[id];
    const bool median =
        street.oncoming > id && network.lanes[street.lanes.back()].left_boundary == Boundary::kerb;
    for (const double along_m : spaced_along(network, id, 18.0)) {
        plant(beside_street(network, id, along_m, pavement_width_m + 1.0).position, 9.0, 1.5, random, plots);
        if (median && along_m > clear_end_m && along_m < length_of(network, id) - clear_end_m) {
            plant(point_at(across_road(network, id, along_m), 0.5), 4.5, 0.8, random, plots);
        }
    }
}

void plant_woods(const Box& extent, Random& random, Plots& plots) {
    constexpr double area_per_wood_m2 = 40'000.0;
    constexpr int trees_per_wood = 12;
    const Vec2 size = extent.high - extent.low;
    for (int wood = 0; wood < static_cast<int>(size.x * size.y / area_per_wood_m2); ++wood) {
        const Vec2 middle = extent.low + size * Vec2{random.uniform(), random.uniform()};
        for (int tree = 0; tree < trees_per_wood; ++tree) {
            const Vec2 offset{random.uniform(-30.0, 30.0), random.uniform(-30.0, 30.0)};
            plant(middle + offset, 13.0, pavement_width_m + 1.0, random, plots);
        }
    }
}

}  // namespace

Prop tree_at(Vec2 point, double height_m) {
    return {.kind = PropKind::tree, .pose = {point, 0.0}, .size_m = {0.35, 0.35, height_m}};
}

void plant_plan_woods(const StreetPlan& plan, Plots& plots) {
    constexpr double least_area_per_tree_m2 = 150.0;
    constexpr double most_trees = 4000.0;
    std::vector<Region> woods;
    for (const StreetPlan::Area& area : plan.areas) {
        if (area.kind == AreaKind::wood) {
            woods.push_back(Region::with_holes(area.rings));
        }
    }
    const Region wooded = Region::union_of(woods);
    const double area_per_tree_m2 = std::max(least_area_per_tree_m2, wooded.area_m2() / most_trees);
    Random random(2);
    for (const auto& [a, b, c] : wooded.triangles()) {
        const auto trees = static_cast<int>(cross(b - a, c - a) / 2.0 / area_per_tree_m2 + random.uniform());
        for (int tree = 0; tree < trees; ++tree) {
            // A point of the parallelogram, folded into the triangle.
            const Vec2 share{random.uniform(), random.uniform()};
            const Vec2 folded = share.x + share.y > 1.0 ? 1.0 - share : share;
            plant(a + (b - a) * folded.x + (c - a) * folded.y, 14.0, pavement_width_m, random, plots);
        }
    }
}

void put_up_lamps(const Network& network, Plots& plots) {
    for (StreetId street = 0; street < network.streets.size(); ++street) {
        for (const double along_m : spaced_along(network, street, 42.0)) {
            const Pose pose = facing_street(network, street, along_m, 0.8);
            if (!network.lanes[network.streets[street].lanes[0]].is_aloft({along_m, along_m})) {
                plots.stand({.kind = PropKind::lamp, .pose = pose, .size_m = {0.16, 0.16, 9.0}}, 0.5);
            }
        }
    }
}

void invent_scenery(const StreetPlan& plan, const Network& network, const Box& extent, Plots& plots) {
    Random random(1);
    for (const StreetPlan::Feature& school : plan.schools) {
        if (const std::optional<Roadside> place = roadside_near(network, school.at)) {
            const Pose pose = facing_street(network, place->street, place->along_m, 19.0);
            plots.stand({.kind = PropKind::building,
                         .pose = pose,
                         .size_m = {14.0, 44.0, 10.2},
                         .label = school.label},
                        between_buildings_m);
        }
    }
    for (StreetId street = 0; street < network.streets.size(); ++street) {
        build_row(network, street, random, plots);
    }
    for (StreetId street = 0; street < network.streets.size(); ++street) {
        plant_street(network, street, random, plots);
    }
    plant_woods(extent, random, plots);
}

}  // namespace lukao
