#include "lukao/traffic/motion.h"

#include "lukao/traffic/routing.h"

namespace lukao::traffic {
namespace {

/// For a learner who is already so near that looking ahead cannot tell.
bool would_graze(const Scene& scene, const Rect& from, const Rect& to) {
    return std::ranges::any_of(scene.learners, [&](const Learner& learner) {
        const Rect& ground = learner.stretch;
        return within(to.centre, ground.centre, to.half_m.x + ground.half_m.x + 3.0) &&
               separation_m(to, ground) < 0.0 && separation_m(from, ground) >= 0.0;
    });
}

void dwell(Vehicle& vehicle) {
    if (vehicle.halt_m && *vehicle.halt_m - vehicle.nose_m < 1.0 && vehicle.speed_mps < standing_mps) {
        vehicle.dwell_s -= traffic_step_s;
        if (vehicle.dwell_s <= 0.0) {
            vehicle.halt_m.reset();
        }
    }
}

Turn indicators(const Scene& scene, const Vehicle& vehicle) {
    if (vehicle.intent != Turn::straight) {
        return vehicle.intent;
    }
    if (vehicle.kind == UserKind::bus && vehicle.halt_m && *vehicle.halt_m - vehicle.nose_m < 50.0) {
        return vehicle.dwell_s <= notice_s + 1.0 ? Turn::left : Turn::right;
    }
    const double notice_m = std::max(45.0, vehicle.speed_mps * (notice_s + 1.0));
    for (const Leg& leg : vehicle.path.legs()) {
        const std::optional<Connection>& way = scene.network.lanes[leg.lane].connection;
        if (leg.start_m > vehicle.nose_m + notice_m) {
            break;
        }
        if (way && way->turn != Turn::straight) {
            return way->turn == Turn::right ? Turn::right : Turn::left;
        }
    }
    return Turn::straight;
}

}  // namespace

void drive(Scene& scene, Vehicle& vehicle) {
    double end_mps = vehicle.speed_mps + vehicle.accel_mps2 * traffic_step_s;
    double travel_m = (vehicle.speed_mps + end_mps) / 2.0 * traffic_step_s;
    if (end_mps <= 0.0) {
        travel_m = vehicle.speed_mps > 0.0 ? braking_m(vehicle.speed_mps, -vehicle.accel_mps2) : 0.0;
        end_mps = 0.0;
    }
    // No brakes are this good, but a learner can turn up anywhere.
    if (travel_m > vehicle.room_m) {
        travel_m = vehicle.room_m;
        end_mps = 0.0;
    }
    const Rect outline = travel_m > 0.0
                             ? vehicle.path.outline(scene.atlas, vehicle.nose_m + travel_m, vehicle.size_m)
                             : vehicle.outline;
    if (would_graze(scene, vehicle.outline, outline)) {
        travel_m = 0.0;
        end_mps = 0.0;
    }
    vehicle.speed_mps = end_mps;
    vehicle.standing_s = end_mps > 0.0 ? 0.0 : vehicle.standing_s + traffic_step_s;
    if (end_mps == 0.0) {
        vehicle.accel_mps2 = 0.0;
    }
    dwell(vehicle);
    if (travel_m == 0.0) {
        return;
    }
    const double leg_ends_m = vehicle.leg().end_m;
    vehicle.outline = outline;
    vehicle.nose_m += travel_m;
    vehicle.path.forget_before(vehicle.tail_m());

    plan_ahead(scene, vehicle);
    if (vehicle.nose_m > leg_ends_m) {
        vehicle.giving_way_s = 0.0;
        if (can_wait_on(scene, vehicle.leg().lane)) {
            settle_in(scene, vehicle);
        }
    }
}

TrafficUser as_seen(const Scene& scene, const Vehicle& vehicle) {
    const Pose pose{vehicle.outline.centre, yaw_of(vehicle.outline.ahead)};
    const double height_m = scene.location(vehicle, vehicle.nose_m - vehicle.size_m.x / 2.0).z;
    return {{vehicle.id, vehicle.kind, pose, vehicle.speed_mps, vehicle.size_m, indicators(scene, vehicle),
             height_m},
            vehicle.accel_mps2 < -0.6 || vehicle.speed_mps == 0.0,
            vehicle.variant};
}

}  // namespace lukao::traffic
