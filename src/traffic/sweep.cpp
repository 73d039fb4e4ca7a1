#include "lukao/traffic/sweep.h"

#include "lukao/traffic/path.h"

namespace lukao::traffic {

Sweep::Sweep(const Network& network, const Atlas& atlas, LaneId connection, UserKind kind)
    : length_m_(size_of(kind).x) {
    // Covers what a corner sweeps between one outline and the next.
    constexpr double margin_m = 0.15;
    const Lane& lane = network.lanes[connection];
    Path path(atlas, lane.previous.front(), -atlas.length_m(lane.previous.front()));
    path.append(atlas, connection);
    path.append(atlas, lane.next.front());
    for (int nose_m = 0; nose_m < atlas.length_m(connection) + length_m_ + 1.0; ++nose_m) {
        const Rect outline = path.outline(atlas, nose_m, size_of(kind)).grown(margin_m);
        const Vec2 reach_m{outline.reach_m({1.0, 0.0}), outline.reach_m({0.0, 1.0})};
        bounds_.include(outline.centre - reach_m);
        bounds_.include(outline.centre + reach_m);
        outlines_.push_back(outline);
    }
}

bool Sweep::touches(const Rect& other) const {
    // No corner moves further than this from one outline to the next, so most can be skipped.
    constexpr double stride_m = 1.5;
    for (std::size_t index = 0; index < outlines_.size();) {
        const double apart_m = separation_m(outlines_[index], other);
        if (apart_m < 0.0) {
            return true;
        }
        index += 1 + static_cast<std::size_t>(apart_m / stride_m);
    }
    return false;
}

bool Sweep::rejoins(const Sweep& other) const {
    return !std::ranges::is_partitioned(outlines_,
                                        [&](const Rect& outline) { return other.touches(outline); });
}

std::optional<Interval> Sweep::meeting_m(const Sweep& other) const {
    if (!bounds_.meets(other.bounds_)) {
        return std::nullopt;
    }
    const auto touching = [&](const Rect& outline) {
        return other.touches(outline);
    };
    const auto first = std::ranges::find_if(outlines_, touching);
    if (first == outlines_.end()) {
        return std::nullopt;
    }
    const auto after = std::find_if(outlines_.rbegin(), outlines_.rend(), touching).base();
    return Interval{static_cast<double>(first - outlines_.begin()) - 1.0,
                    static_cast<double>(after - outlines_.begin()) - length_m_};
}

}  // namespace lukao::traffic
