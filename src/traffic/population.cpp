#include "lukao/traffic/population.h"

#include "lukao/traffic/occupancy.h"
#include "lukao/traffic/routing.h"
#include "lukao/traffic/walking.h"

namespace lukao::traffic {
namespace {

// At full density, for each kilometre of lane that suits them.
constexpr double cars_per_km = 7.5;
constexpr double buses_per_km = 0.4;
constexpr double e_bikes_per_km = 7.0;
constexpr double walkers_per_crossing = 0.8;
/// A larger network is filled more thinly.
constexpr double most_of_a_kind = 400.0;

std::size_t head_count(double wanted) {
    return static_cast<std::size_t>(std::ceil(std::min(wanted, most_of_a_kind)));
}

bool at_dead_end(const Vehicle& vehicle) {
    return vehicle.path.legs().back().end_m - vehicle.nose_m < 20.0;
}

bool should_go(const Scene& scene, const Vehicle& vehicle, bool surplus) {
    // Longer than any light stays red.
    constexpr double stuck_s = 150.0;
    constexpr double in_the_way_s = 30.0;
    const Lane& lane = scene.network.lanes[vehicle.leg().lane];
    if (vehicle.cue_mps) {
        return false;
    }
    if (!scene.in_sight(vehicle.outline.centre)) {
        const LaneId soon = vehicle.path.leg_at(vehicle.nose_m + 90.0).lane;
        const bool off_cycle_lanes =
            vehicle.kind == UserKind::e_bike && !scene.network.lanes[soon].cycles_only;
        return surplus || off_cycle_lanes || at_dead_end(vehicle) || vehicle.standing_s > stuck_s;
    }
    // Traffic cannot reverse, so even in sight it gives up a stand-off that would trap a learner.
    const bool stand_off = vehicle.behind_learner && (vehicle.path.swerve || lane.connection);
    return vehicle.standing_s > in_the_way_s && (stand_off || at_dead_end(vehicle));
}

void remove_unseen_walker(Scene& scene) {
    const auto walker = std::ranges::find_if(scene.walkers, [&](const Walker& each) {
        return !each.staged && !scene.in_sight(each.footway->origin);
    });
    if (walker != scene.walkers.end()) {
        walker->gone = true;
    }
}

}  // namespace

Population::Population(const Scene& scene, double density)
    : fleets_{fleet_of(scene, UserKind::bus, buses_per_km * density),
              fleet_of(scene, UserKind::car, cars_per_km * density),
              fleet_of(scene, UserKind::e_bike, e_bikes_per_km * density)},
      walkers_(std::min(
          head_count(walkers_per_crossing * density * static_cast<double>(scene.network.crossings.size())),
          scene.footways.ordinary().size())) {}

Population::Fleet Population::fleet_of(const Scene& scene, UserKind kind, double per_km) {
    Fleet fleet{kind};
    double total_m = 0.0;
    for (LaneId id = 0; id < scene.network.lanes.size(); ++id) {
        if (can_wait_on(scene, id) && scene.survey.admits(id, kind) &&
            scene.network.lanes[id].cycles_only == (kind == UserKind::e_bike)) {
            total_m += scene.atlas.length_m(id);
            fleet.lanes.push_back(id);
            fleet.running_m.push_back(total_m);
        }
    }
    fleet.wanted = head_count(total_m / 1000.0 * per_km);
    return fleet;
}

std::size_t Population::wanted() const {
    std::size_t total = walkers_;
    for (const Fleet& fleet : fleets_) {
        total += fleet.wanted;
    }
    return total;
}

void Population::fill(Scene& scene) const {
    constexpr std::size_t tries_each = 8;
    for (const Fleet& fleet : fleets_) {
        std::size_t added = 0;
        for (std::size_t tries = 0; added < fleet.wanted && tries < fleet.wanted * tries_each; ++tries) {
            added += try_adding(scene, fleet, true) ? 1 : 0;
        }
    }
    for (std::size_t tries = 0; scene.walkers.size() < walkers_ && tries < walkers_ * tries_each; ++tries) {
        try_adding_walker(scene, true);
    }
}

void Population::maintain(Scene& scene) const {
    for (const Fleet& fleet : fleets_) {
        auto count =
            static_cast<std::size_t>(std::ranges::count_if(scene.vehicles, [&](const Vehicle& vehicle) {
                return vehicle.kind == fleet.kind && !vehicle.cue_mps;
            }));
        for (Vehicle& vehicle : scene.vehicles) {
            if (vehicle.kind == fleet.kind && should_go(scene, vehicle, count > fleet.wanted)) {
                vehicle.gone = true;
                --count;
            }
        }
        constexpr int tries = 3;
        for (int tried = 0; tried < tries && count < fleet.wanted; ++tried) {
            count += try_adding(scene, fleet, false) ? 1 : 0;
        }
    }
    const auto walkers = static_cast<std::size_t>(std::ranges::count(scene.walkers, false, &Walker::staged));
    if (walkers < walkers_) {
        try_adding_walker(scene, false);
    } else if (walkers > walkers_) {
        remove_unseen_walker(scene);
    }
}

bool Population::try_adding(Scene& scene, const Fleet& fleet, bool unseen) {
    constexpr double longest_run_m = 30.0;
    const double pick_m = scene.random.uniform(0.0, fleet.running_m.back());
    const auto picked = std::ranges::lower_bound(fleet.running_m, pick_m);
    const LaneId lane = fleet.lanes[picked - fleet.running_m.begin()];
    const double lane_m = scene.atlas.length_m(lane);
    const double length_m = size_of(fleet.kind).x;
    const double along_m = scene.random.uniform(length_m + 1.0, lane_m - queue_gap_m);
    const Vec2 point = scene.atlas.point(lane, along_m);
    // It starts slowly enough to stop on a stretch that is known to be free.
    const double run_m = std::min(longest_run_m, lane_m - along_m);
    const double speed_mps =
        std::min(0.6 * scene.atlas.speed_mps(lane, along_m), std::sqrt(run_m - queue_gap_m));
    const Interval used_m{along_m - length_m - queue_gap_m, along_m + run_m};
    if ((unseen ? scene.learner_within(point, 50.0) : scene.in_sight(point)) ||
        scene.shunned_until_s[lane] > scene.time_s || has_crossing(scene.network.lanes[lane], used_m) ||
        !is_free(scene, {.lane = lane, .along_m = used_m, .speed_mps = speed_mps}) ||
        !has_room(scene, lane, length_m)) {
        return false;
    }
    Vehicle* vehicle = add_vehicle(scene, fleet.kind, lane, along_m, speed_mps);
    if (vehicle != nullptr) {
        settle_in(scene, *vehicle);
    }
    return vehicle != nullptr;
}

void Population::try_adding_walker(Scene& scene, bool unseen) const {
    const std::vector<Footway>& footways = scene.footways.ordinary();
    const Footway& footway = footways[scene.random.below(static_cast<std::uint32_t>(footways.size()))];
    const bool taken = std::ranges::find(scene.walkers, &footway, &Walker::footway) != scene.walkers.end();
    if (!taken && scene.walkers.size() < scene.most_users &&
        !(unseen ? scene.learner_within(footway.strip().centre, 20.0) : scene.in_sight(footway.origin))) {
        add_walker(scene, footway, scene.random.chance(0.5) ? 1.0 : -1.0);
    }
}

Vehicle* add_vehicle(Scene& scene, UserKind kind, LaneId lane, double along_m, double speed_mps) {
    if (scene.vehicles.size() == scene.most_users) {
        return nullptr;
    }
    Vehicle& vehicle = scene.vehicles.emplace_back(
        Vehicle{.id = scene.next_id++,
                .kind = kind,
                .variant = static_cast<std::uint8_t>(scene.random.below(8)),
                .size_m = size_of(kind),
                .pace = scene.random.uniform(kind == UserKind::e_bike ? 0.7 : 0.85, 0.98),
                .nose_m = along_m,
                .speed_mps = speed_mps,
                .cleared_m = along_m,
                .path = Path(scene.atlas, lane, 0.0)});
    vehicle.outline = vehicle.path.outline(scene.atlas, along_m, vehicle.size_m);
    plan_ahead(scene, vehicle);
    occupy(scene, vehicle);
    return &vehicle;
}

void clear_away(Scene& scene, const Rect& outline) {
    const Rect ground = outline.grown(0.5);
    for (Vehicle& vehicle : scene.vehicles) {
        const double stopping_m = braking_m(vehicle.speed_mps, gentle_mps2) + vehicle.speed_mps + wide_gap_m;
        const Interval ahead_m{vehicle.nose_m, vehicle.nose_m + stopping_m};
        if (vehicle.path.room_before(scene.atlas, ahead_m, vehicle.size_m, ground)) {
            vehicle.gone = true;
        }
    }
    for (Walker& walker : scene.walkers) {
        const Rect body{walker.footway->point(walker.at_m), walker.footway->across, Vec2{0.5}};
        if (separation_m(body, ground) < 0.0) {
            walker.gone = true;
        }
    }
}

}  // namespace lukao::traffic
