#include "lukao/import/road_levels.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/grade_limits.h"
#include "lukao/site/grid_index.h"

namespace lukao {
namespace {

constexpr double steepest_road = 0.10;
/// Between roads whose kerbs are closer than `neighbourly_m`, which is also to say across a junction.
constexpr double steepest_between = 0.06;
constexpr double neighbourly_m = 18.0;
/// Between roads that cross. Rounding off the crest of a bridge takes back up to a metre of it.
constexpr double parting_m = headroom_m + deck_depth_m + 1.3;

using Heights = GradeLimits::Heights;

double surveyed_height_m(const std::vector<Vec2>& heights_m, double along_m) {
    const auto after = std::ranges::upper_bound(heights_m, along_m, {}, [](Vec2 each) { return each.x; });
    if (after == heights_m.begin() || after == heights_m.end()) {
        return (after == heights_m.begin() ? heights_m.front() : heights_m.back()).y;
    }
    const Vec2 before = *(after - 1);
    return std::lerp(before.y, after->y, (along_m - before.x) / (after->x - before.x));
}

GradeLimits limits_between(const std::vector<RoadLevel>& levels) {
    constexpr double cell_m = 16.0;
    std::vector<Box> places;
    places.reserve(levels.size());
    for (const RoadLevel& level : levels) {
        places.push_back({level.at, level.at});
    }
    const GridIndex index(places, cell_m);
    GradeLimits limits(levels.size());
    for (std::size_t one = 0; one < levels.size(); ++one) {
        // Each pair is found from the wider of the two.
        const auto width = [&](std::size_t level) {
            return std::pair(levels[level].half_width_m, level);
        };
        for (const std::size_t other :
             index.meeting(places[one].grown(2.0 * levels[one].half_width_m + neighbourly_m))) {
            if (width(other) >= width(one)) {
                continue;
            }
            const double apart_m = glm::distance(levels[one].at, levels[other].at);
            const double steps_apart = std::abs(static_cast<double>(one) - static_cast<double>(other));
            // A road is its own neighbour only across a hairpin.
            const bool along = levels[one].road == levels[other].road &&
                               steps_apart * level_spacing_m < 1.5 * apart_m + level_spacing_m;
            const bool near = levels[one].layer == levels[other].layer &&
                              apart_m < levels[one].half_width_m + levels[other].half_width_m + neighbourly_m;
            if (near || (along && steps_apart == 1.0)) {
                limits.link(one, other, apart_m * (along ? steepest_road : steepest_between));
            }
        }
    }
    return limits;
}

class Leveller {
public:
    Leveller(const StreetPlan& plan, const Terrain& terrain, const Layering& layering)
        : layering_(layering), levels_(layering.levels), limits_(limits_between(levels_)) {
        for (const RoadLevel& level : levels_) {
            const StreetPlan::Road& road = plan.roads[level.road];
            const bool surveyed = !road.heights_m.empty();
            natural_m_.push_back(surveyed ? surveyed_height_m(road.heights_m, level.along_m)
                                          : terrain.height_m(level.at));
            grounded_.push_back(surveyed || (level.layer == 0 && !is_by_span(road, level.along_m)));
        }
    }

    Heights run() {
        // Elevation data is rough on the scale of its cells, where a road is not.
        constexpr int passes_over_terrain = 40;
        constexpr int passes_over_kinks = 12;
        Heights heights_m = natural_m_;
        smooth(heights_m, passes_over_terrain, [&](std::size_t level) { return grounded_[level]; });
        heights_m = within_limits(on_the_land(heights_m));
        if (std::ranges::count(grounded_, false) > 0) {
            shape_spans(heights_m);
        }
        for (const auto& [upper, lower] : layering_.crossings) {
            limits_.part(upper, lower, parting_m, levels_[lower].layer >= 0, heights_m);
        }
        smooth(heights_m, passes_over_kinks, [](std::size_t) { return true; });
        return heights_m;
    }

private:
    /// The terrain is disturbed beside a portal or an abutment too.
    static bool is_by_span(const StreetPlan::Road& road, double along_m) {
        constexpr double beyond_m = 10.0;
        return std::ranges::any_of(road.spans, [&](const StreetPlan::Span& span) {
            return along_m > span.along_m.from - beyond_m && along_m < span.along_m.to + beyond_m;
        });
    }

    /// With the rest left free.
    Heights on_the_land(Heights heights_m) const {
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            heights_m[level] = grounded_[level] ? heights_m[level] : std::nan("");
        }
        return heights_m;
    }

    /// Both envelopes keep to the grades, so their mean does. It is what was wanted wherever that does too.
    Heights within_limits(const Heights& wanted_m) const {
        Heights heights_m = limits_.envelope(wanted_m, 1.0);
        const Heights from_above_m = limits_.envelope(wanted_m, -1.0);
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const bool tied = std::isfinite(heights_m[level]);
            heights_m[level] = tied ? (heights_m[level] + from_above_m[level]) / 2.0 : natural_m_[level];
        }
        return heights_m;
    }

    /// Gives each run of levels that are off the land one grade.
    void straighten_spans(Heights& heights_m) const {
        for (std::size_t first = 0; first < levels_.size();) {
            std::size_t last = first + 1;
            while (last + 1 < levels_.size() && !grounded_[last] &&
                   levels_[last + 1].road == levels_[first].road) {
                ++last;
            }
            for (std::size_t level = first + 1; level < last; ++level) {
                heights_m[level] =
                    std::lerp(heights_m[first], heights_m[last],
                              static_cast<double>(level - first) / static_cast<double>(last - first));
            }
            first = last;
        }
    }

    /// Takes tunnels under the land and bridges over it, as far as that leaves the roads on the land as they
    /// are.
    void shape_spans(Heights& heights_m) const {
        constexpr double cover_m = headroom_m + 2.5;
        constexpr double freeboard_m = 1.2;
        const Heights highest_m = limits_.envelope(on_the_land(heights_m), 1.0);
        const Heights lowest_m = limits_.envelope(on_the_land(heights_m), -1.0);
        straighten_spans(heights_m);
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            double& height_m = heights_m[level];
            if (levels_[level].layer < 0 && levels_[level].planned_layer < 0) {
                height_m = std::min(height_m, natural_m_[level] - cover_m);
            } else if (levels_[level].layer > 0 && levels_[level].planned_layer > 0) {
                height_m = std::max(height_m, natural_m_[level] + freeboard_m);
            }
            height_m = std::min(std::max(height_m, lowest_m[level]), highest_m[level]);
        }
        heights_m = within_limits(heights_m);
    }

    /// Draws each height towards the two beside it on its road, if all three are chosen.
    template <class Chosen>
    void smooth(Heights& heights_m, int passes, Chosen chosen) const {
        for (int pass = 0; pass < passes; ++pass) {
            double before_m = heights_m.empty() ? 0.0 : heights_m[0];
            for (std::size_t level = 1; level + 1 < levels_.size(); ++level) {
                const double own_m = heights_m[level];
                if (levels_[level - 1].road == levels_[level + 1].road && chosen(level - 1) &&
                    chosen(level) && chosen(level + 1)) {
                    heights_m[level] = (before_m + 2.0 * own_m + heights_m[level + 1]) / 4.0;
                }
                before_m = own_m;
            }
        }
    }

    const Layering& layering_;
    const std::vector<RoadLevel>& levels_;
    GradeLimits limits_;
    // One for each level.
    Heights natural_m_;
    std::vector<bool> grounded_;
};

}  // namespace

void level_roads(const StreetPlan& plan, const Terrain& terrain, Layering& layering) {
    const Heights heights_m = Leveller(plan, terrain, layering).run();
    for (std::size_t level = 0; level < heights_m.size(); ++level) {
        layering.levels[level].height_m = heights_m[level];
    }
}

}  // namespace lukao
