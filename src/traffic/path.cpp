#include "lukao/traffic/path.h"

namespace lukao::traffic {
namespace {

double eased(Interval stretch_m, double at_m) {
    const double share = std::clamp((at_m - stretch_m.from) / (stretch_m.to - stretch_m.from), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

}  // namespace

double Swerve::left_at(double at_m) const {
    return left_m * (eased(out_m, at_m) - eased(back_m, at_m));
}

Path::Path(const Atlas& atlas, LaneId lane, double start_m) : count_(1) {
    legs_[0] = {lane, start_m, start_m + atlas.length_m(lane)};
}

void Path::append(const Atlas& atlas, LaneId lane) {
    const double start_m = legs_[count_ - 1].end_m;
    legs_[count_++] = {lane, start_m, start_m + atlas.length_m(lane)};
}

void Path::set_ticket(Interval stretch_m, std::uint32_t ticket) {
    for (Leg& leg : std::span(legs_.data(), count_)) {
        if (leg.start_m >= stretch_m.from && leg.end_m <= stretch_m.to) {
            leg.ticket = ticket;
        }
    }
}

void Path::forget_before(double at_m) {
    if (const std::size_t passed = index_at(at_m); passed > 0) {
        std::ranges::copy(legs().subspan(passed), legs_.begin());
        count_ -= passed;
    }
}

void Path::forget_after(double at_m) {
    count_ = index_at(at_m) + 1;
}

Vec2 Path::point(const Atlas& atlas, double at_m) const {
    const Leg& leg = leg_at(at_m);
    const Vec2 centre = atlas.point(leg.lane, at_m - leg.start_m);
    if (!swerve) {
        return centre;
    }
    return centre + left_of(atlas.heading(leg.lane, at_m - leg.start_m)) * swerve->left_at(at_m);
}

Rect Path::outline(const Atlas& atlas, double nose_m, Vec2 size_m) const {
    const Vec2 front = point(atlas, nose_m - size_m.x * overhang_share);
    const Vec2 rear = point(atlas, nose_m - size_m.x * (1.0 - overhang_share));
    return {(front + rear) / 2.0, glm::normalize(front - rear), size_m / 2.0};
}

std::optional<double> Path::room_before(const Atlas& atlas, Interval nose_m, Vec2 size_m,
                                        const Rect& obstacle) const {
    // It strides by most of the distance to the obstacle: in a bend, a corner outruns the axles.
    constexpr double stride_share = 0.7;
    constexpr double least_stride_m = 0.3;
    double clear_m = nose_m.from;
    for (double at_m = nose_m.from; at_m <= nose_m.to;) {
        const double apart_m = separation_m(outline(atlas, at_m, size_m), obstacle);
        if (apart_m < 0.0) {
            return std::max(clear_m, at_m + apart_m) - nose_m.from;
        }
        clear_m = at_m;
        at_m += std::max(least_stride_m, apart_m * stride_share);
    }
    return std::nullopt;
}

}  // namespace lukao::traffic
