#include "lukao/import/overlaps.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "lukao/site/grid_index.h"

namespace lukao {
namespace {

/// Two buses this far apart just pass.
constexpr double passing_m = 2.5;
/// From the edge of a deck to the middle of a car that just passes its wall.
constexpr double wall_and_car_m = 1.5;

struct LanePiece {
    const Lane* lane = nullptr;
    Segment line;
    double from_m = 0.0;  ///< Along the lane.

    double along_m(Vec2 point) const {
        return from_m + nearest_fraction(line, point) * glm::distance(line.from, line.to);
    }
};

/// One of a road's two streets stands for both.
StreetId road_of(const Network& network, StreetId street) {
    return std::min(street, network.streets[street].oncoming.value_or(street));
}

/// For each road, the junctions at its ends.
std::set<std::pair<StreetId, JunctionId>> road_ends(const Network& network) {
    std::set<std::pair<StreetId, JunctionId>> ends;
    for (const Lane& lane : network.lanes) {
        if (lane.connection) {
            ends.emplace(road_of(network, network.lanes[lane.previous[0]].street), lane.connection->junction);
            ends.emplace(road_of(network, network.lanes[lane.next[0]].street), lane.connection->junction);
        }
    }
    return ends;
}

std::optional<Vec2> place_within(const Segment& one, const Segment& other, double apart_m) {
    constexpr double mere_touch_m = 0.3;
    const std::optional<Interval> shared = clip(one, thicken(other, 2.0 * apart_m));
    if (!shared || (shared->to - shared->from) * glm::distance(one.from, one.to) < mere_touch_m) {
        return std::nullopt;
    }
    return point_at(one, (shared->from + shared->to) / 2.0);
}

/// Pieces that are `related`, by a road or a junction, may share ground if they are level with each other.
std::optional<Vec2> shared_place(const LanePiece& one, const LanePiece& other, bool related) {
    const double flush_m = related ? 1.2 : 0.3;
    constexpr double clear_m = headroom_m + deck_depth_m;
    const double past_wall_m = std::max(one.lane->width_m, other.lane->width_m) / 2.0 + wall_and_car_m;
    const std::optional<Vec2> at = place_within(one.line, other.line, past_wall_m);
    if (!at) {
        return std::nullopt;
    }
    const double one_m = one.along_m(*at);
    const double other_m = other.along_m(*at);
    const double step_m = std::abs(one.lane->height_m(one_m) - other.lane->height_m(other_m));
    if (step_m < flush_m ||
        !(one.lane->is_aloft({one_m, one_m}) || other.lane->is_aloft({other_m, other_m}))) {
        return related ? std::nullopt : place_within(one.line, other.line, passing_m);
    }
    return step_m < clear_m ? at : std::nullopt;
}

/// No longer than a height can be taken as constant over.
std::vector<LanePiece> pieces_of(const Network& network) {
    constexpr double longest_m = 10.0;
    std::vector<LanePiece> pieces;
    for (const Lane& lane : network.lanes) {
        const std::vector<Vec2>& points = lane.centre.points();
        double along_m = 0.0;
        for (std::size_t point = 0; point + 1 < points.size() && !lane.cycles_only; ++point) {
            const Segment whole{points[point], points[point + 1]};
            const double length_m = glm::distance(whole.from, whole.to);
            const double count = std::ceil(length_m / longest_m);
            for (int piece = 0; piece < count; ++piece) {
                pieces.push_back(
                    {&lane, {point_at(whole, piece / count), point_at(whole, (piece + 1) / count)}, along_m});
                along_m += length_m / count;
            }
        }
    }
    return pieces;
}

bool are_alongside(const Segment& one, const Segment& other) {
    return std::abs(glm::dot(glm::normalize(one.to - one.from), glm::normalize(other.to - other.from))) > 0.9;
}

}  // namespace

std::vector<Overlap> find_overlaps(const Network& network) {
    constexpr double cell_m = 10.0;
    const std::vector<LanePiece> pieces = pieces_of(network);
    std::vector<Box> extents;
    extents.reserve(pieces.size());
    for (const LanePiece& piece : pieces) {
        extents.push_back(bounds(thicken(piece.line, piece.lane->width_m / 2.0 + wall_and_car_m)));
    }
    const GridIndex index(extents, cell_m);
    const std::set<std::pair<StreetId, JunctionId>> ends = road_ends(network);

    std::vector<Overlap> overlaps;
    std::set<std::pair<StreetId, std::optional<StreetId>>> reported;
    for (std::size_t one = 0; one < pieces.size(); ++one) {
        if (pieces[one].lane->connection) {
            continue;
        }
        const StreetId road = road_of(network, pieces[one].lane->street);
        for (const std::uint32_t near : index.meeting(extents[one])) {
            const Lane& lane = *pieces[near].lane;
            const auto other = lane.connection ? std::nullopt : std::optional(road_of(network, lane.street));
            const bool related = other ? road == *other : ends.contains({road, lane.connection->junction});
            if (other.value_or(road) < road || !extents[one].meets(extents[near]) ||
                (related && lane.aloft_m.empty() && pieces[one].lane->aloft_m.empty())) {
                continue;
            }
            const std::optional<Vec2> at = shared_place(pieces[one], pieces[near], related);
            if (at && reported.emplace(road, other).second) {
                overlaps.push_back({road, other, *at, are_alongside(pieces[one].line, pieces[near].line)});
            }
        }
    }
    return overlaps;
}

}  // namespace lukao
