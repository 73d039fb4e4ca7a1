#include "lukao/traffic/detour.h"

#include "lukao/traffic/learner_ways.h"
#include "lukao/traffic/occupancy.h"

namespace lukao::traffic {
namespace {

/// A row of parked learners, in a lane's terms.
struct Obstruction {
    Interval along_m;
    double left_m = -HUGE_VAL;  ///< Of its far side.
};

struct Detour {
    Swerve swerve;
    Interval own_m;  ///< All that it uses of its own lane.
    std::optional<Vehicle::Beside> beside;
};

bool is_parked(const Learner& learner, double left_m) {
    constexpr double at_kerb_s = 3.0;
    constexpr double anywhere_s = 15.0;

    if (learner.signal == Turn::left) {
        return learner.idle_s > learner_patience_s;
    }
    return !learner.at_red && learner.standing_s > (left_m < -0.4 ? at_kerb_s : anywhere_s);
}

/// Learners too close together to pull in between are passed as one.
std::optional<Obstruction> obstruction_ahead(const Scene& scene, const Vehicle& vehicle, double swerve_m) {
    const LaneId lane = vehicle.leg().lane;
    const double nose_m = vehicle.along_m();
    std::optional<Obstruction> found;
    double searched_m = nose_m;
    for (double reach_m = nose_m + 25.0; reach_m > searched_m;) {
        const Interval search_m{searched_m, reach_m};
        searched_m = reach_m;
        for (const Occupant& occupant : scene.occupants[lane]) {
            if (occupant.sort != Occupant::Sort::learner || !meet(occupant.along_m, search_m)) {
                continue;
            }
            const Rect& outline = occupant.learner->stretch;
            const Station centre = scene.atlas.station(lane, outline.centre, occupant.along_m.from);
            if (!is_parked(*occupant.learner, centre.left_m)) {
                return std::nullopt;
            }
            const double side_m = outline.reach_m(left_of(scene.atlas.heading(lane, centre.along_m)));
            const Obstruction so_far = found.value_or(Obstruction{occupant.along_m});
            found = {{std::min(so_far.along_m.from, occupant.along_m.from),
                      std::max(so_far.along_m.to, occupant.along_m.to)},
                     std::max(so_far.left_m, centre.left_m + side_m)};
            reach_m = std::max(reach_m, found->along_m.to + swerve_m + vehicle.size_m.x + 2.0 * wide_gap_m);
        }
    }
    return found;
}

std::optional<LaneId> lane_to_borrow(const Network& network, const Lane& own) {
    const Street& street = network.streets[own.street];
    // The line beside a cycle lane may be crossed to pass an obstruction.
    if (own.left_boundary == Boundary::kerb || (own.left_boundary == Boundary::solid && !own.cycles_only)) {
        return std::nullopt;
    }
    if (own.cycles_only) {
        return street.lanes.front();
    }
    if (own.left || !street.oncoming) {
        return own.left;
    }
    return network.streets[*street.oncoming].lanes.back();
}

/// The stretch of the lane alongside that a detour needs, if that lane is there and wide enough.
std::optional<Vehicle::Beside> borrowing(const Scene& scene, LaneId own_id, Interval own_m, double reach_m) {
    const Lane& own = scene.network.lanes[own_id];
    const std::optional<LaneId> id = lane_to_borrow(scene.network, own);
    if (!id || (own.left_boundary == Boundary::dashed && !own.cycles_only && own_m.to > own.solid_from_m)) {
        return std::nullopt;
    }
    const Lane& other = scene.network.lanes[*id];
    const Station first = other.centre.locate(scene.atlas.point(own_id, own_m.from));
    const Station last = other.centre.locate(scene.atlas.point(own_id, own_m.to));
    const auto [from_m, to_m] = std::minmax(first.along_m, last.along_m);
    const double apart_m = std::min(std::abs(first.left_m), std::abs(last.left_m));
    if (from_m < 0.0 || to_m > other.centre.length_m() || apart_m > own.width_m + other.width_m ||
        reach_m > apart_m + other.width_m / 2.0 - 0.2) {
        return std::nullopt;
    }
    return Vehicle::Beside{.lane = *id, .borrowed_m = Interval{from_m, to_m}};
}

std::optional<Detour> plan_detour(const Scene& scene, const Vehicle& vehicle, double air_m) {
    const double swerve_m = vehicle.size_m.x + 8.0;
    const std::optional<Obstruction> obstruction = obstruction_ahead(scene, vehicle, swerve_m);
    if (!obstruction) {
        return std::nullopt;
    }
    const Leg& leg = vehicle.leg();
    const Lane& lane = scene.network.lanes[leg.lane];
    const Interval parked_m = shifted(obstruction->along_m, leg.start_m);
    const double axle_m = vehicle.nose_m - vehicle.size_m.x * overhang_share;
    const double back_m = parked_m.to + 2.0;
    Detour detour{{obstruction->left_m + air_m + vehicle.size_m.y / 2.0,
                   {axle_m, std::max(parked_m.from, axle_m + swerve_m / 2.0)},
                   {back_m, back_m + swerve_m}},
                  shifted({vehicle.tail_m(), back_m + swerve_m + vehicle.size_m.x}, -leg.start_m)};
    const double reach_m = detour.swerve.left_m + vehicle.size_m.y / 2.0;
    if (detour.own_m.to > scene.atlas.length_m(leg.lane) - queue_gap_m || has_crossing(lane, detour.own_m) ||
        detour.swerve.out_m.to > back_m) {
        return std::nullopt;
    }
    if (reach_m > lane.width_m / 2.0 - 0.1) {
        detour.beside = borrowing(scene, leg.lane, detour.own_m, reach_m);
        if (!detour.beside) {
            return std::nullopt;
        }
    }
    return detour;
}

/// With a good berth if there is room for one.
std::optional<Detour> plan_detour(const Scene& scene, const Vehicle& vehicle) {
    const std::optional<Detour> wide = plan_detour(scene, vehicle, 0.8);
    return wide ? wide : plan_detour(scene, vehicle, 0.45);
}

bool own_lane_is_free(const Scene& scene, const Vehicle& vehicle, const Detour& detour) {
    for (const Occupant& occupant : scene.occupants[vehicle.leg().lane]) {
        if (occupant.vehicle != nullptr && occupant.vehicle != &vehicle &&
            meet(occupant.along_m, {vehicle.along_m(), detour.own_m.to + wide_gap_m})) {
            return false;
        }
    }
    return true;
}

bool borrowed_lane_is_free(const Scene& scene, const Detour& detour) {
    // Whoever waited for the last detour goes before the next, and a learner is not made to wait at all.
    constexpr double slowest_mps = 3.0;
    const Interval borrowed_m = *detour.beside->borrowed_m;
    return is_free(scene, {.lane = detour.beside->lane,
                           .along_m = {borrowed_m.from - wide_gap_m, borrowed_m.to},
                           .learner_headway_s = (borrowed_m.to - borrowed_m.from) / slowest_mps});
}

}  // namespace

bool wants_detour(const Scene& scene, const Vehicle& vehicle) {
    return scene.learner_within(vehicle.outline.centre, 35.0) && plan_detour(scene, vehicle).has_value();
}

void try_detour(Scene& scene, Vehicle& vehicle) {
    const std::optional<Detour> detour = plan_detour(scene, vehicle);
    if (!detour || !own_lane_is_free(scene, vehicle, *detour) ||
        (detour->beside && !borrowed_lane_is_free(scene, *detour))) {
        return;
    }
    Path path = vehicle.path;
    path.swerve = detour->swerve;
    const Interval whole_m{vehicle.nose_m, vehicle.leg().start_m + detour->own_m.to + wide_gap_m};
    const auto in_the_way = [&](const Learner& learner) {
        return path.room_before(scene.atlas, whole_m, vehicle.size_m, learner.stretch.grown(0.35))
            .has_value();
    };
    if (std::ranges::none_of(scene.learners, in_the_way)) {
        vehicle.path = path;
        vehicle.beside = detour->beside;
        vehicle.halt_m.reset();
        occupy(scene, vehicle);
    }
}

}  // namespace lukao::traffic
