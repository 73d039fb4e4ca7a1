#include "lukao/site/street_paint.h"

#include <algorithm>
#include <cmath>

#include "lukao/site/item.h"
#include "lukao/site/road_symbols.h"

namespace lukao {
namespace {

struct Dashes {
    double dash_m = 0.0;
    double gap_m = 0.0;
};

constexpr Dashes lane_dashes{2.0, 4.0};
constexpr Dashes centre_dashes{4.0, 6.0};
constexpr Dashes bus_stop_dashes{1.0, 1.0};
constexpr double stop_line_m = 0.3;
/// From a crossing between junctions back to its stop line.
constexpr double before_crossing_m = 2.0;

/// Paints in one lane.
class LanePainter {
public:
    LanePainter(const Lane& lane, std::vector<Mark>& paint) : lane_(lane), paint_(paint) {}

    /// Lines along a lane break off at its crossings.
    void solid(Interval along_m, double left_m) const {
        for (const LaneCrossing& crossing : lane_.crossings) {
            unbroken({along_m.from, std::min(along_m.to, crossing.along_m.from - before_crossing_m)}, left_m);
            along_m.from = std::max(along_m.from, crossing.along_m.to + before_crossing_m);
        }
        unbroken(along_m, left_m);
    }

    void dashed(Interval along_m, double left_m, Dashes dashes) const {
        const double period_m = dashes.dash_m + dashes.gap_m;
        for (int dash = 0; along_m.from + dash * period_m < along_m.to; ++dash) {
            const double from_m = along_m.from + dash * period_m;
            solid({from_m, std::min(from_m + dashes.dash_m, along_m.to)}, left_m);
        }
    }

    /// The lane's left boundary, which is solid near its end whatever it is before.
    void boundary(double left_m, Dashes dashes) const {
        const double solid_from_m = lane_.left_boundary == Boundary::solid ? 0.0 : lane_.solid_from_m;
        dashed({0.0, solid_from_m}, left_m, dashes);
        solid({solid_from_m, lane_.centre.length_m()}, left_m);
    }

    /// A line over the lane that ends at `along_m`, whole or in several dashes.
    void across(double along_m, double depth_m, int dashes = 1) const {
        const Frame frame(lane_.centre.pose_at(along_m, -lane_.width_m / 2.0));
        const double period_m = lane_.width_m / dashes;
        const double inset_m = dashes == 1 ? 0.0 : period_m / 8.0;
        for (int dash = 0; dash < dashes; ++dash) {
            add(place(frame, {{-depth_m, dash * period_m + inset_m}, {0.0, (dash + 1) * period_m - inset_m}}),
                along_m);
        }
    }

    /// Left out if the lane is too short for it.
    void symbol(const std::vector<Quad>& shapes, double along_m) const {
        constexpr double longest_m = 6.0;
        if (along_m >= longest_m && along_m <= lane_.centre.length_m()) {
            const Frame frame(lane_.centre.pose_at(along_m));
            for (const Quad& shape : shapes) {
                add(to_world(frame, shape), along_m);
            }
        }
    }

private:
    void add(const Quad& shape, double along_m) const {
        paint_.push_back({shape, lane_.height_m(along_m)});
    }

    /// In pieces that are short enough to follow the lane's bends, and to have much the same height
    /// throughout.
    void unbroken(Interval along_m, double left_m) const {
        constexpr double straight_m = 0.01;
        constexpr double shortest_m = 0.5;
        constexpr double longest_sloping_m = 30.0;
        const auto at = [&](double fraction, double aside_m) {
            return lane_.centre.pose_at(std::lerp(along_m.from, along_m.to, fraction), left_m + aside_m)
                .position;
        };
        if (along_m.to <= along_m.from) {
            return;
        }
        const Segment chord{at(0.0, 0.0), at(1.0, 0.0)};
        const auto strays = [&](double fraction) {
            return glm::distance(at(fraction, 0.0), point_at(chord, fraction)) > straight_m;
        };
        const double length_m = along_m.to - along_m.from;
        const double middle_m = (along_m.from + along_m.to) / 2.0;
        if ((length_m > longest_sloping_m && !lane_.heights_m.empty()) ||
            (length_m > shortest_m && (strays(0.25) || strays(0.5) || strays(0.75)))) {
            unbroken({along_m.from, middle_m}, left_m);
            unbroken({middle_m, along_m.to}, left_m);
            return;
        }
        const double half_m = paint_width_m / 2.0;
        add({at(0.0, -half_m), at(1.0, -half_m), at(1.0, half_m), at(0.0, half_m)}, middle_m);
    }

    const Lane& lane_;
    std::vector<Mark>& paint_;
};

/// Each direction has its own line beside the middle, so that one can be solid where the other is dashed.
/// Where both are dashed they share one, which the lane that `owns_middle` paints.
void paint_centre_line(const Lane& lane, const Lane& oncoming, bool owns_middle, std::vector<Mark>& yellow) {
    const LanePainter painter(lane, yellow);
    const double middle_m = lane.width_m / 2.0;
    const double own_side_m = middle_m - 0.125;
    if (lane.left_boundary == Boundary::solid) {
        painter.solid({0.0, lane.centre.length_m()}, own_side_m);
    } else if (lane.left_boundary == Boundary::dashed) {
        const double shared_from_m = oncoming.centre.length_m() - oncoming.solid_from_m;
        painter.dashed({0.0, shared_from_m}, own_side_m, centre_dashes);
        if (owns_middle) {
            painter.dashed({shared_from_m + centre_dashes.gap_m / 2.0, lane.solid_from_m}, middle_m,
                           centre_dashes);
        }
        painter.solid({lane.solid_from_m, lane.centre.length_m()}, own_side_m);
    }
}

void paint_approach(const Network& network, const Lane& lane, std::vector<Mark>& white) {
    if (lane.next.empty()) {
        return;
    }
    const LanePainter painter(lane, white);
    const double end_m = lane.centre.length_m();
    const Connection& way = *network.lanes[lane.next[0]].connection;
    if (way.signal_group) {
        painter.across(end_m, stop_line_m);
    } else if (way.gives_way) {
        const int dashes = way.must_stop ? 1 : 4;
        painter.across(end_m, 0.2, dashes);
        painter.across(end_m - 0.4, 0.2, dashes);
    }
    if (way.gives_way && !way.must_stop) {
        painter.symbol(give_way_symbol(), end_m - 2.5);
    }
    if (!lane.cycles_only && (way.signal_group || lane.left || lane.right)) {
        std::vector<Turn> turns;
        for (const LaneId next : lane.next) {
            if (!network.lanes[next].cycles_only) {
                turns.push_back(network.lanes[next].connection->turn);
            }
        }
        // The last comes early enough for a driver to change lane.
        for (const double before_m : {6.0, 35.0, 95.0}) {
            painter.symbol(arrow_symbol(turns), end_m - before_m);
        }
    }
}

void paint_lane(const Network& network, const Lane& lane, StreetPaint& paint) {
    const LanePainter white(lane, paint.white);
    if (lane.left || lane.cycles_only) {
        white.boundary(lane.width_m / 2.0, lane_dashes);
    }
    paint_approach(network, lane, paint.white);
    for (const LaneCrossing& crossing : lane.crossings) {
        white.across(crossing.along_m.from - before_crossing_m, stop_line_m);
        if (!lane.cycles_only) {
            white.symbol(diamond_symbol(), crossing.along_m.from - 30.0);
            white.symbol(diamond_symbol(), crossing.along_m.from - 45.0);
        }
    }
    if (lane.cycles_only) {
        white.symbol(bicycle_symbol(), 10.0);
        white.symbol(bicycle_symbol(), lane.centre.length_m() - 10.0);
    }
}

void paint_zone(const Network& network, const Street& street, const Zone& zone, StreetPaint& paint) {
    if (zone.kind == ZoneKind::bus_stop) {
        const Lane& lane = network.lanes[street.lanes[0]];
        const LanePainter yellow(lane, paint.yellow);
        yellow.dashed(zone.along_m, lane.width_m / 2.0 - 0.35, bus_stop_dashes);
        yellow.dashed(zone.along_m, 0.35 - lane.width_m / 2.0, bus_stop_dashes);
        yellow.across(zone.along_m.from, paint_width_m, 3);
        yellow.across(zone.along_m.to, paint_width_m, 3);
        return;
    }
    for (const LaneId id : street.lanes) {
        LanePainter(network.lanes[id], paint.yellow).symbol(thirty_symbol(), zone.along_m.from + 4.0);
        for (const double before_m : {0.9, 1.8, 14.0, 14.9}) {
            LanePainter(network.lanes[id], paint.white).across(zone.along_m.from - before_m, 0.45, 4);
        }
    }
}

void paint_zebra(const Crossing& crossing, std::vector<Mark>& white) {
    constexpr double stripe_m = 0.45;
    constexpr double period_m = 1.05;
    const Vec2 span = crossing.path.to - crossing.path.from;
    const Frame middle({point_at(crossing.path, 0.5), yaw_of(span)});
    const auto stripes = static_cast<int>(glm::length(span) / period_m);
    const Vec2 half{stripe_m / 2.0, crossing.width_m / 2.0};
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Vec2 centre{(stripe - (stripes - 1) / 2.0) * period_m, 0.0};
        white.push_back({place(middle, {centre - half, centre + half}), crossing.height_m});
    }
}

}  // namespace

StreetPaint paint_streets(const Network& network) {
    StreetPaint paint;
    for (const Lane& lane : network.lanes) {
        if (!lane.connection) {
            paint_lane(network, lane, paint);
        }
    }
    for (StreetId id = 0; id < network.streets.size(); ++id) {
        const Street& street = network.streets[id];
        if (street.oncoming) {
            paint_centre_line(network.lanes[street.lanes.back()],
                              network.lanes[network.streets[*street.oncoming].lanes.back()],
                              id < *street.oncoming, paint.yellow);
        }
        for (const Zone& zone : street.zones) {
            paint_zone(network, street, zone, paint);
        }
    }
    for (const Crossing& crossing : network.crossings) {
        paint_zebra(crossing, paint.white);
    }
    return paint;
}

}  // namespace lukao
