#include "lukao/bot/road/way.h"

#include <algorithm>
#include <cmath>

#include "lukao/bot/handling.h"

namespace lukao {
namespace {

constexpr double way_spacing_m = 1.5;
constexpr double behind_car_m = 6.0;
constexpr double past_junction_m = 50.0;

/// Rounds the corners of a map's lanes, which no car could follow.
std::vector<Vec2> eased(const std::vector<Vec2>& points) {
    std::vector<Vec2> result = points;
    for (std::size_t point = 1; point + 1 < points.size(); ++point) {
        result[point] = (points[point - 1] + 2.0 * points[point] + points[point + 1]) / 4.0;
    }
    return result;
}

}  // namespace

Way::Way(const Network& network, std::span<const LaneId> lanes, const Pose& car, const Shift& shift)
    : shift_end_m_(behind_car_m + shift.over_m) {
    const Station start = network.lanes[lanes.front()].centre.locate(car.position);
    std::vector<Vec2> points;
    double along_m = start.along_m - behind_car_m;
    double from_car_m = -behind_car_m;
    for (const LaneId lane : lanes) {
        const Polyline& centre = network.lanes[lane].centre;
        double end_m = centre.length_m();
        if (lane == lanes.back()) {
            end_m = lanes.size() == 1 ? std::max(end_m, along_m) + past_junction_m : past_junction_m;
        }
        // NOLINTNEXTLINE(bugprone-float-loop-counter): one point more or less does no harm.
        for (; along_m < end_m; along_m += way_spacing_m) {
            const double left_m =
                glm::mix(start.left_m, shift.left_m, glm::smoothstep(0.0, shift.over_m, from_car_m));
            points.push_back(centre.pose_at(along_m, left_m).position);
            from_car_m += way_spacing_m;
        }
        along_m -= end_m;
    }
    line_ = Polyline(eased(points));
    follow(car);
}

void Way::follow(const Pose& car) {
    along_m_ = line_.locate(car.position).along_m;
}

double Way::past_shift_m() const {
    return along_m_ - shift_end_m_;
}

double Way::curvature_at(double along_m, double window_m) const {
    const double turn_rad =
        line_.pose_at(along_m + window_m).yaw_rad - line_.pose_at(along_m - window_m).yaw_rad;
    return wrap_angle(turn_rad) / (2.0 * window_m);
}

double Way::curvature_for(const Pose& car, double speed_mps) const {
    // Steering is gentler than in the yard: a lane leaves more room, and passengers mind a twitch.
    constexpr double as_if_mps = 3.5;
    return curvature_at(along_m_, std::max(way_spacing_m, 0.4 * speed_mps)) +
           correcting_curvature(line_.pose_at(along_m_), car, std::max(speed_mps, as_if_mps), 1);
}

double Way::bend_speed_mps() const {
    constexpr double sideways_mps2 = 1.8;
    constexpr double window_m = 3.0;
    constexpr int windows_ahead = 20;
    double speed_mps = std::numeric_limits<double>::infinity();
    for (int window = 0; window < windows_ahead; ++window) {
        const double ahead_m = window * window_m;
        const double bend_mps =
            std::sqrt(sideways_mps2 / std::abs(curvature_at(along_m_ + ahead_m, window_m)));
        speed_mps = std::min(speed_mps, approach_speed_mps(ahead_m - window_m, bend_mps, road_braking_mps2));
    }
    return speed_mps;
}

Neighbour Way::neighbour(const CarShape& shape, const RoadUser& user) const {
    const Station middle{along_m_ + shape.length_m / 2.0 - shape.rear_overhang_m, 0.0};
    return neighbour_on(line_, middle, {shape.length_m, shape.width_m}, user);
}

}  // namespace lukao
