#include "lukao/exam/road/lane_discipline.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

constexpr double lane_paint_m = 0.15;
/// A car that comes out of a junction may take this far to settle into a lane.
constexpr double settling_in_m = 12.0;

std::size_t side_index(Indicator side) {
    return side == Indicator::left ? 0 : 1;
}

/// The wheel that is furthest onto the paint on one side of a lane.
struct Reach {
    Corner wheel = front_left;
    double over_m = 0.0;
    bool solid = false;
};

std::optional<Reach> wheel_on_line(const RoadMoment& moment, Indicator side) {
    const Lane& lane = moment.line();
    const bool left = side == Indicator::left;
    const Boundary boundary = left ? lane.left_boundary : lane.right_boundary;
    if (boundary != Boundary::dashed && boundary != Boundary::solid) {
        return std::nullopt;
    }
    std::optional<Reach> furthest;
    for (const Corner wheel : {left ? front_left : front_right, left ? rear_left : rear_right}) {
        const Station station = lane.centre.locate(moment.car.wheels[wheel]);
        const double outer_edge_m =
            (left ? station.left_m : -station.left_m) + moment.shape.tyre_width_m / 2.0;
        const double over_m = outer_edge_m - (lane.width_m - lane_paint_m) / 2.0;
        const bool painted = station.along_m >= 0.0 && station.along_m <= lane.centre.length_m();
        if (painted && over_m > (furthest ? furthest->over_m : 0.0)) {
            furthest = {wheel, over_m, boundary == Boundary::solid || station.along_m >= lane.solid_from_m};
        }
    }
    return furthest;
}

void read_speed(const RoadMoment& moment) {
    const double limit_kmh = moment.network.speed_limit_mps(moment.line(), moment.at.street_m) * 3.6;
    moment.readings.set(
        Reading::over_limit_kmh, std::abs(moment.now.speed_mps) * 3.6 - limit_kmh,
        Spot{.car = moment.now.pose, .point = moment.now.pose.position, .excess_over = limit_kmh});
}

}  // namespace

void LaneDiscipline::update(RoadMoment& moment) {
    if (moment.at.in_junction) {
        *this = {};
        return;
    }
    const Lane& lane = moment.line();
    const RoutePosition& at = moment.at;
    read_speed(moment);
    moment.readings.flag(Reading::wrong_side, !lane.left && at.middle.left_m > lane.width_m / 2.0);
    moment.readings.flag(
        Reading::on_crossing, std::ranges::any_of(lane.crossings, [&](const LaneCrossing& each) {
            return at.nose_m > each.along_m.from && at.nose_m - moment.shape.length_m < each.along_m.to;
        }));
    follow_change(moment);
    follow_lines(moment);
    before_ = at;
}

void LaneDiscipline::follow_change(RoadMoment& moment) {
    const RoutePosition& at = moment.at;
    if (!before_ || before_->step != at.step || before_->lane == at.lane) {
        return;
    }
    const Indicator side =
        moment.network.lanes[before_->lane].left == at.lane ? Indicator::left : Indicator::right;
    // A car that was on the line with no signal had only drifted there, and its change of lane begins now.
    const std::optional<Preparation>& at_line = at_line_[side_index(side)];
    const Preparation preparation =
        at_line && at_line->signalled_s ? *at_line : moment.attention.preparation(side);
    at_line_ = {};
    if (at.middle.along_m < settling_in_m) {
        return;
    }

    moment.lane_change = side;
    moment.readings.flag(Reading::changing_lane, true);
    preparation.report(moment.readings);
    moment.attention.spend_signal();
    moment.readings.set_if(Reading::settled_s, margin_if(last_change_ == side, settled_s_));
    last_change_ = side;
    settled_s_ = 0.0;
}

void LaneDiscipline::follow_lines(const RoadMoment& moment) {
    static const Text solid_line{"实线", "solid line"};
    bool straddling = false;
    for (const Indicator side : {Indicator::left, Indicator::right}) {
        std::optional<Preparation>& preparation = at_line_[side_index(side)];
        const std::optional<Reach> reach = wheel_on_line(moment, side);
        if (!reach) {
            preparation.reset();
            continue;
        }
        straddling = true;
        if (!preparation) {
            preparation = moment.attention.preparation(side);
        }
        if (reach->solid) {
            const Spot spot{moment.now.pose, moment.car.wheels[reach->wheel], wheel_part(reach->wheel),
                            &solid_line, true};
            moment.readings.set(Reading::over_solid_line_m, reach->over_m, spot);
        }
    }
    moment.readings.flag(Reading::straddling, straddling);
    settled_s_ += straddling ? 0.0 : moment.motion.elapsed_s();
}

}  // namespace lukao
