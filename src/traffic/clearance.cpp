#include "lukao/traffic/clearance.h"

#include "lukao/traffic/path.h"
#include "lukao/traffic/sweep.h"

namespace lukao::traffic {
namespace {

class Gauger {
public:
    Gauger(const Network& network, const Atlas& atlas)
        : network_(network), atlas_(atlas), gauges_(network.lanes.size(), Gauge::nothing) {}

    std::vector<Gauge> run() {
        for (const bool connections : {false, true}) {
            for (LaneId lane = 0; lane < gauges_.size(); ++lane) {
                if (network_.lanes[lane].connection.has_value() == connections) {
                    gauges_[lane] = connections ? gauge_connection(lane) : gauge_street(lane);
                }
            }
        }
        return gauges_;
    }

private:
    Gauge gauge_street(LaneId id) {
        const Lane& lane = network_.lanes[id];
        const double beside_m = nearest_neighbour_m(id);
        const double small_m = swing_m(id, small_kind(lane));
        if (small_m > lane.width_m / 2.0 + 0.1 || beside_m < size_of(small_kind(lane)).y / 2.0) {
            return Gauge::nothing;
        }
        const bool buses =
            !lane.cycles_only && swing_m(id, UserKind::bus) < std::min(lane.width_m / 2.0, beside_m);
        return buses ? Gauge::bus : Gauge::small;
    }

    Gauge gauge_connection(LaneId id) {
        constexpr double least_small_radius_m = 3.0;
        constexpr double least_bus_radius_m = 5.0;
        const Lane& lane = network_.lanes[id];
        const double curvature = atlas_.sharpest(id, {0.0, atlas_.length_m(id)});
        const Gauge ends = std::min(gauges_[lane.previous.front()], gauges_[lane.next.front()]);
        const bool too_tight = !lane.cycles_only && curvature * least_small_radius_m > 1.0;
        if (gauges_[lane.next.front()] == Gauge::nothing || too_tight ||
            !clears_streets(id, small_kind(lane))) {
            return Gauge::nothing;
        }
        const bool buses = ends == Gauge::bus && !lane.cycles_only && lane.connection->turn != Turn::u_turn &&
                           curvature * least_bus_radius_m < 1.0 && clears_streets(id, UserKind::bus);
        return buses ? Gauge::bus : Gauge::small;
    }

    /// Half the width of the strip that a street's traffic needs.
    double half_strip_m(LaneId lane) const {
        const UserKind kind = gauges_[lane] == Gauge::bus ? UserKind::bus : small_kind(network_.lanes[lane]);
        return size_of(kind).y / 2.0 + 0.05;
    }

    /// How far from a street's centre line a vehicle reaches in the bends.
    double swing_m(LaneId lane, UserKind kind) const {
        const Vec2 size_m = size_of(kind);
        const Path path(atlas_, lane, 0.0);
        double most_m = size_m.y / 2.0;
        for (int middle_m = 0; middle_m < atlas_.length_m(lane); ++middle_m) {
            if (atlas_.sharpest(lane, {middle_m + 0.0, middle_m + 0.0}) < 0.01) {
                continue;
            }
            const Rect outline = path.outline(atlas_, middle_m + size_m.x / 2.0, size_m);
            for (const double along_m : {-outline.half_m.x, 0.0, outline.half_m.x}) {
                const Vec2 point = outline.centre + outline.ahead * along_m;
                const double aside_m = atlas_.station(lane, point, middle_m + along_m).left_m;
                most_m = std::max(most_m, std::abs(aside_m) + outline.half_m.y);
            }
        }
        return most_m;
    }

    /// From a street's centre line to the traffic of any lane already gauged that runs alongside.
    double nearest_neighbour_m(LaneId lane) {
        constexpr double search_m = 3.0;
        double least_m = search_m;
        for (int along_m = 0; along_m < atlas_.length_m(lane); along_m += 4) {
            atlas_.places_near(atlas_.location(lane, along_m), search_m, places_);
            for (const auto& [other, station] : places_) {
                const double alignment =
                    glm::dot(atlas_.heading(lane, along_m), atlas_.heading(other, station.along_m));
                if (gauges_[other] != Gauge::nothing && std::abs(alignment) > 0.7 && station.along_m > 0.5 &&
                    station.along_m < atlas_.length_m(other) - 0.5) {
                    least_m = std::min(least_m, std::abs(station.left_m) - half_strip_m(other));
                }
            }
        }
        return least_m;
    }

    /// Whether one lane comes within a distance before or after another.
    bool leads(LaneId from, LaneId to, std::vector<LaneId> Lane::* way, double distance_m) const {
        return std::ranges::any_of(network_.lanes[from].*way, [&](LaneId next) {
            const double left_m = distance_m - std::max(atlas_.length_m(next), 1.0);
            return next == to || (left_m > 0.0 && leads(next, to, way, left_m));
        });
    }

    bool clears_streets(LaneId connection, UserKind kind) {
        const Sweep sweep(network_, atlas_, connection, kind);
        const Vec3 middle = atlas_.location(connection, atlas_.length_m(connection) / 2.0);
        atlas_.pieces_in(sweep.bounds().grown(2.0), pieces_);
        for (const auto& [lane, along_m] : pieces_) {
            if (network_.lanes[lane].connection || gauges_[lane] == Gauge::nothing ||
                atlas_.length_m(lane) < waiting_room_m ||
                leads(connection, lane, &Lane::next, waiting_room_m) ||
                leads(connection, lane, &Lane::previous, waiting_room_m)) {
                continue;
            }
            for (int step = 0; along_m.from + 2.0 * step < along_m.to + 1.0; ++step) {
                const double at_m = std::clamp(along_m.from + 2.0 * step, 1.0, atlas_.length_m(lane) - 1.0);
                if (on_one_level(atlas_.location(lane, at_m), middle) &&
                    sweep.touches(
                        {atlas_.point(lane, at_m), atlas_.heading(lane, at_m), {1.0, half_strip_m(lane)}})) {
                    return false;
                }
            }
        }
        return true;
    }

    const Network& network_;
    const Atlas& atlas_;
    std::vector<Gauge> gauges_;
    std::vector<LanePlace> places_;
    std::vector<Atlas::Piece> pieces_;
};

}  // namespace

std::vector<Gauge> gauge_lanes(const Network& network, const Atlas& atlas) {
    return Gauger(network, atlas).run();
}

}  // namespace lukao::traffic
