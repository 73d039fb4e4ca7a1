#include "lukao/traffic/following.h"

#include "lukao/traffic/traffic.h"

namespace lukao::traffic {
namespace {

constexpr double headway_s = 1.5;
constexpr double hard_mps2 = 3.0;

double liveliness_mps2(UserKind kind) {
    return kind == UserKind::car ? 1.8 : 1.2;
}

}  // namespace

double wanted_mps(const Vehicle& vehicle, double permitted_mps) {
    constexpr double e_bike_mps = 25.0 / 3.6;
    constexpr double bus_mps = 45.0 / 3.6;
    double top_mps = permitted_mps;
    if (vehicle.kind != UserKind::car) {
        top_mps = std::min(top_mps, vehicle.kind == UserKind::bus ? bus_mps : e_bike_mps);
    }
    return top_mps * vehicle.pace;
}

double accel_to_reach(const Vehicle& vehicle, double wanted_mps) {
    if (vehicle.speed_mps >= wanted_mps) {
        return std::max((wanted_mps - vehicle.speed_mps) / traffic_step_s, -gentle_mps2 * 1.2);
    }
    const double share = vehicle.speed_mps / wanted_mps;
    return std::min(liveliness_mps2(vehicle.kind) * (1.0 - share * share * share * share),
                    (wanted_mps - vehicle.speed_mps) / traffic_step_s);
}

double accel_to_follow(UserKind kind, double speed_mps, const Lead& lead) {
    const double most_mps2 = liveliness_mps2(kind);
    if (lead.speed_mps < 0.1 && speed_mps < standing_mps && lead.gap_m < lead.keep_m + 1.0) {
        return -1.0;
    }
    const double closing_m =
        speed_mps * (speed_mps - lead.speed_mps) / (2.0 * std::sqrt(most_mps2 * gentle_mps2));
    const double wanted_m = lead.keep_m + std::max(0.0, speed_mps * headway_s + closing_m);
    const double crowding = wanted_m / std::max(lead.gap_m, 0.01);
    // IDM brakes as hard as it can for any gap that is suddenly short, even one that is opening.
    const double stopping_m = lead.gap_m - 1.0 + braking_m(std::max(lead.speed_mps, 0.0), hard_mps2);
    const double enough_mps2 = std::max(gentle_mps2, 1.2 * braking_mps2(speed_mps, stopping_m));
    return std::max(most_mps2 * (1.0 - crowding * crowding), -enough_mps2);
}

double accel_to_stop(double speed_mps, double aim_m, double limit_m) {
    constexpr double near_enough_m = 0.3;
    const double needed_mps2 = braking_mps2(speed_mps, aim_m);
    if (needed_mps2 > hard_mps2) {
        return -std::max(hard_mps2, braking_mps2(speed_mps, limit_m));
    }
    if (aim_m < near_enough_m) {
        return -std::max(needed_mps2, 0.5);
    }
    // Braking comes in by degrees, as the need for it nears what is gentle.
    constexpr double onset_mps2 = 0.8 * gentle_mps2;
    return std::max(-needed_mps2, 4.0 * (onset_mps2 - needed_mps2) - onset_mps2);
}

}  // namespace lukao::traffic
