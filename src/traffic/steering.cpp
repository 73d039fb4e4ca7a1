#include "lukao/traffic/steering.h"

#include "lukao/traffic/detour.h"
#include "lukao/traffic/lane_change.h"
#include "lukao/traffic/routing.h"

namespace lukao::traffic {
namespace {

void continue_swerve(Scene& scene, Vehicle& vehicle) {
    const Swerve& swerve = *vehicle.path.swerve;
    const bool detour = swerve.out_m.to > 0.0;
    if (detour && vehicle.nose_m > swerve.out_m.to) {
        vehicle.intent = Turn::right;
    }
    if (vehicle.tail_m() + vehicle.size_m.x * overhang_share > swerve.back_m.to) {
        vehicle.path.swerve.reset();
        vehicle.beside.reset();
        vehicle.intent = Turn::straight;
        if (vehicle.kind == UserKind::bus) {
            settle_in(scene, vehicle);
        }
    }
}

bool may_steer(const Scene& scene, const Vehicle& vehicle) {
    const Leg& leg = vehicle.leg();
    return !scene.network.lanes[leg.lane].connection && vehicle.tail_m() > leg.start_m &&
           vehicle.cleared_m <= leg.end_m && !vehicle.cue_mps;
}

}  // namespace

void steer(Scene& scene, Vehicle& vehicle) {
    vehicle.intent_s += traffic_step_s;
    if (vehicle.path.swerve) {
        continue_swerve(scene, vehicle);
        return;
    }
    if (!takes_stock(scene, vehicle.id)) {
        return;
    }
    Turn intent = Turn::straight;
    if (may_steer(scene, vehicle)) {
        const bool due =
            vehicle.intent != Turn::straight && vehicle.intent_s > notice_s - traffic_step_s / 2.0;
        intent = lane_worth_taking(scene, vehicle);
        if (intent != Turn::straight && intent == vehicle.intent && due) {
            try_lane_change(scene, vehicle);
        } else if (intent == Turn::straight && wants_detour(scene, vehicle)) {
            intent = Turn::left;
            if (vehicle.intent == Turn::left && due) {
                try_detour(scene, vehicle);
            }
        }
    }
    if (intent != vehicle.intent) {
        vehicle.intent = intent;
        vehicle.intent_s = 0.0;
    }
}

}  // namespace lukao::traffic
