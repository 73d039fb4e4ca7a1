#include "lukao/exam/road/right_of_way.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

/// A vehicle that is driving on a lane.
struct Fit {
    double along_m = 0.0;   ///< Of its middle.
    double misfit_m = 0.0;  ///< How far it is from the centre line, and will be in another few metres.
};

std::optional<Fit> fit_on(const Lane& lane, const RoadUser& user) {
    constexpr double overhang_m = 0.5;
    constexpr double onward_m = 4.0;
    const Station station = lane.centre.locate(user.pose.position);
    if (std::abs(station.left_m) > 0.45 * lane.width_m || station.along_m < -overhang_m ||
        station.along_m > lane.centre.length_m() + overhang_m) {
        return std::nullopt;
    }
    const double askew_rad =
        std::abs(wrap_angle(user.pose.yaw_rad - lane.centre.pose_at(station.along_m).yaw_rad));
    if (askew_rad > pi / 4.0) {
        return std::nullopt;
    }
    return Fit{station.along_m, std::abs(station.left_m) + onward_m * askew_rad};
}

bool signals_for(Turn turn, const RoadUser& user) {
    return user.signal == (turn == Turn::u_turn ? Turn::left : turn);
}

/// Whether a vehicle that fits one way across a junction is in fact on another that runs near it.
bool on_another_way(const Network& network, const Lane& way, const Fit& fit, const RoadUser& user) {
    constexpr double clearly_m = 0.4;
    return std::ranges::any_of(network.junctions[way.connection->junction].connections, [&](LaneId id) {
        const Lane& other = network.lanes[id];
        const std::optional<Fit> other_fit = fit_on(other, user);
        // Ways from one lane begin together, and until they part only the indicators tell them apart.
        const bool signalled = other.previous == way.previous && signals_for(other.connection->turn, user) &&
                               !signals_for(way.connection->turn, user);
        return other_fit && other_fit->misfit_m < fit.misfit_m + (signalled ? clearly_m : -clearly_m);
    });
}

/// How far a vehicle's middle is along a way across a junction; negative if it is still coming up to it.
std::optional<double> bound_along_m(const Network& network, const Lane& way, const RoadUser& user,
                                    double world_s) {
    // Further from the stop line than this, a driver may not have signalled yet.
    constexpr double signalled_within_m = 25.0;
    if (const std::optional<Fit> fit = fit_on(way, user)) {
        return on_another_way(network, way, *fit, user) ? std::nullopt : std::optional(fit->along_m);
    }
    const Lane& approach = network.lanes[way.previous.front()];
    const std::optional<Fit> fit = fit_on(approach, user);
    if (!fit || network.aspect(way, world_s) == Aspect::red) {
        return std::nullopt;
    }
    const double along_m = fit->along_m - approach.centre.length_m();
    const auto is_signalled = [&](LaneId id) {
        return signals_for(network.lanes[id].connection->turn, user);
    };
    const bool signals_elsewhere = along_m > -signalled_within_m &&
                                   !signals_for(way.connection->turn, user) &&
                                   std::ranges::any_of(approach.next, is_signalled);
    return signals_elsewhere ? std::nullopt : std::optional(along_m);
}

}  // namespace

Neighbour neighbour_on(const Polyline& line, const Station& own, Vec2 own_size_m, const RoadUser& user) {
    const Station station = line.locate(user.pose.position);
    const double lane_rad = line.pose_at(std::clamp(station.along_m, 0.0, line.length_m())).yaw_rad;
    const Vec2 heading = direction(user.pose.yaw_rad - lane_rad);
    const Vec2 share = glm::abs(heading);
    const double length_m = share.x * user.size_m.x + share.y * user.size_m.y;
    const double width_m = share.y * user.size_m.x + share.x * user.size_m.y;
    const bool vehicle = user.kind != UserKind::pedestrian;
    return {.kind = user.kind,
            .ahead = station.along_m > own.along_m,
            .left_m = station.left_m,
            .along_gap_m = std::abs(station.along_m - own.along_m) - (length_m + own_size_m.x) / 2.0,
            .side_gap_m = std::abs(station.left_m - own.left_m) - (width_m + own_size_m.y) / 2.0,
            .speed_mps = user.speed_mps * heading.x,
            .same_way = vehicle && heading.x > 0.8,
            .oncoming = vehicle && heading.x < -0.8};
}

std::optional<double> distance_to_conflict_m(const Network& network, const Conflict& conflict,
                                             const RoadUser& user, double world_s) {
    const std::optional<double> along_m =
        user.kind == UserKind::pedestrian
            ? std::nullopt
            : bound_along_m(network, network.lanes[conflict.other], user, world_s);
    if (!along_m || *along_m > (conflict.there_m.from + conflict.there_m.to) / 2.0) {
        return std::nullopt;
    }
    return std::max(0.0, conflict.there_m.from - *along_m - user.size_m.x / 2.0);
}

std::optional<double> gap_on_crossing_m(const Crossing& crossing, Vec2 point, double car_width_m,
                                        const RoadUser& user) {
    constexpr double kerbside_m = 0.3;
    constexpr double clear_by_m = 1.0;
    constexpr double walking_mps = 0.3;
    if (user.kind != UserKind::pedestrian) {
        return std::nullopt;
    }
    const Vec2 span = crossing.path.to - crossing.path.from;
    const Frame frame({crossing.path.from, yaw_of(span)});
    const Pose walker = frame.to_local(user.pose);
    if (walker.position.x < kerbside_m || walker.position.x > glm::length(span) - kerbside_m ||
        std::abs(walker.position.y) > crossing.width_m / 2.0 + user.size_m.y) {
        return std::nullopt;
    }

    const double apart_m = frame.to_local(point).x - walker.position.x;
    const double gap_m = std::max(0.0, std::abs(apart_m) - (car_width_m + user.size_m.y) / 2.0);
    const double nearing_mps = user.speed_mps * portable::cos(walker.yaw_rad) * std::copysign(1.0, apart_m);
    return nearing_mps > walking_mps || gap_m < clear_by_m ? std::optional(gap_m) : std::nullopt;
}

}  // namespace lukao
