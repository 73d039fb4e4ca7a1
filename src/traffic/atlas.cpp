#include "lukao/traffic/atlas.h"

#include <cmath>
#include <tuple>

namespace lukao::traffic {
namespace {

constexpr double square_m = 12.0;
constexpr double cornering_mps2 = 1.8;
constexpr double slowest_corner_mps = 2.5;

std::pair<int, int> square_of(Vec2 point) {
    return {static_cast<int>(std::floor(point.x / square_m)),
            static_cast<int>(std::floor(point.y / square_m))};
}

/// Past its ends, a connection continues along the lanes that it joins.
Vec2 point_through(const Network& network, const Lane& lane, double along_m) {
    if (lane.connection && along_m < 0.0) {
        const Polyline& before = network.lanes[lane.previous.front()].centre;
        return before.pose_at(before.length_m() + along_m).position;
    }
    if (lane.connection && along_m > lane.centre.length_m()) {
        return network.lanes[lane.next.front()].centre.pose_at(along_m - lane.centre.length_m()).position;
    }
    return lane.centre.pose_at(along_m).position;
}

/// Of the circle through three points.
double curvature_through(Vec2 a, Vec2 b, Vec2 c) {
    const double sides = glm::distance(a, b) * glm::distance(b, c) * glm::distance(c, a);
    return sides > 0.0 ? 2.0 * std::abs(cross(b - a, c - b)) / sides : 1.0;
}

double limit_mps(const Network& network, const Lane& lane, double along_m) {
    // Zones are measured along the street's first lane, and are for the whole vehicle.
    constexpr double margin_m = 10.0;
    if (lane.connection) {
        return lane.speed_limit_mps;
    }
    const Polyline& first = network.lanes[network.streets[lane.street].lanes.front()].centre;
    return network.speed_limit_mps(lane, along_m * first.length_m() / lane.centre.length_m(), margin_m);
}

}  // namespace

Atlas::Atlas(const Network& network) : network_(network) {
    for (LaneId lane = 0; lane < network.lanes.size(); ++lane) {
        measure(network, lane);
        file(lane);
    }
    std::ranges::sort(grid_, {}, [](const Filed& filed) {
        return std::tuple{filed.square, filed.piece.lane, filed.piece.along_m.from};
    });
}

void Atlas::measure(const Network& network, LaneId id) {
    const Lane& lane = network.lanes[id];
    const double length_m = lane.centre.length_m();
    const int steps = static_cast<int>(std::ceil(length_m));
    const double step_m = length_m / steps;
    const std::size_t first = samples_.size();
    lanes_.push_back({first, static_cast<double>(steps), 1.0 / step_m, length_m});

    // A street's bend may be drawn with few corners, so it is judged over a longer stretch.
    const int window = lane.connection ? 3 : 6;
    std::vector<Vec2> points;
    for (int step = -window; step <= steps + window; ++step) {
        const int inside = std::clamp(step, 0, steps);
        points.push_back(point_through(network, lane, inside * step_m + (step - inside)));
    }
    for (int step = 0; step <= steps; ++step) {
        const Vec2* here = &points[step + window];
        const double curvature = curvature_through(here[-window], *here, here[window]);
        const double bend_mps = std::sqrt(cornering_mps2 / std::max(curvature, 1e-6));
        samples_.push_back(
            {*here, glm::normalize(here[step < steps ? 1 : 0] - here[step > 0 ? -1 : 0]),
             std::min(limit_mps(network, lane, step * step_m), std::max(bend_mps, slowest_corner_mps)),
             curvature});
    }
    for (std::size_t sample = samples_.size() - 1; sample > first; --sample) {
        const double after_mps = samples_[sample].speed_mps;
        double& before_mps = samples_[sample - 1].speed_mps;
        before_mps = std::min(before_mps, std::sqrt(after_mps * after_mps + gentle_mps2 * step_m));
    }
}

void Atlas::file(LaneId lane) {
    const Measured& measured = lanes_[lane];
    for (std::size_t step = 0; measured.first + step < samples_.size(); ++step) {
        const auto square = square_of(samples_[measured.first + step].point);
        const double along_m = static_cast<double>(step) / measured.steps_per_m;
        if (step == 0 || grid_.back().square != square) {
            grid_.push_back({square, {lane, {along_m, along_m}}});
        }
        grid_.back().piece.along_m.to = along_m;
    }
}

Vec2 Atlas::heading(LaneId lane, double along_m) const {
    const auto [sample, fraction] = find(lane, std::clamp(along_m, 0.0, length_m(lane)));
    return glm::normalize(sample[0].heading + (sample[1].heading - sample[0].heading) * fraction);
}

double Atlas::sharpest(LaneId lane, Interval along_m) const {
    const Sample* last = find(lane, along_m.to).first + 1;
    double curvature = 0.0;
    for (const Sample* sample = find(lane, along_m.from).first; sample <= last; ++sample) {
        curvature = std::max(curvature, sample->curvature);
    }
    return curvature;
}

Station Atlas::station(LaneId lane, Vec2 target, double guess_m) const {
    Station found{guess_m, 0.0};
    for (int attempt = 0; attempt < 5; ++attempt) {
        const Vec2 ahead = heading(lane, found.along_m);
        const Vec2 offset = target - point(lane, found.along_m);
        const double further_m = glm::dot(offset, ahead);
        found = {found.along_m + further_m, cross(ahead, offset)};
        if (std::abs(further_m) < 0.01) {
            break;
        }
    }
    return found;
}

template <class Visit>
void Atlas::visit_pieces(const Box& box, Visit visit) const {
    const auto [west, south] = square_of(box.low);
    const auto [east, north] = square_of(box.high);
    for (int column = west; column <= east; ++column) {
        auto filed = std::ranges::lower_bound(grid_, std::pair{column, south}, {}, &Filed::square);
        for (; filed != grid_.end() && filed->square <= std::pair{column, north}; ++filed) {
            visit(filed->piece);
        }
    }
}

void Atlas::pieces_in(const Box& box, std::vector<Piece>& found) const {
    found.clear();
    visit_pieces(box, [&](const Piece& piece) { found.push_back(piece); });
}

void Atlas::places_near(const Vec3& target, double distance_m, std::vector<LanePlace>& found) const {
    const Vec2 on_plan(target);
    // Until the end, `left_m` holds the distance to the lane's nearest piece so far.
    found.clear();
    visit_pieces(Box{on_plan, on_plan}.grown(distance_m), [&](const Piece& piece) {
        const Segment chord{point(piece.lane, piece.along_m.from), point(piece.lane, piece.along_m.to)};
        const double fraction = nearest_fraction(chord, on_plan);
        const double along_m = piece.along_m.from + (piece.along_m.to - piece.along_m.from) * fraction;
        const double away_m = glm::distance(point(piece.lane, along_m), on_plan);
        if (away_m > distance_m || !on_one_level(location(piece.lane, along_m), target)) {
            return;
        }
        const auto known = std::ranges::find(found, piece.lane, &LanePlace::lane);
        if (known == found.end()) {
            found.push_back({piece.lane, {along_m, away_m}});
        } else if (away_m < known->station.left_m) {
            known->station = {along_m, away_m};
        }
    });
    for (LanePlace& place : found) {
        place.station = station(place.lane, on_plan, place.station.along_m);
    }
}

}  // namespace lukao::traffic
