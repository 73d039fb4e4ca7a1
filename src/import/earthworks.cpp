#include "lukao/import/earthworks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "lukao/site/ground.h"

namespace lukao {
namespace {

/// Beyond a road's edge: where its bank begins, and where the terrain is its own again.
constexpr Interval bank_m{8.0, 30.0};

/// How far a point is from a level, in the deviations of a bell curve, squared. Such a curve has the same
/// shape at any distance across a straight road, which is what keeps the road level.
double remoteness(const RoadLevel& level, int layer, Vec2 point) {
    constexpr double deviation_m = 10.0;
    // A road much further off than this may be on another terrace, and has no say. One in another layer may
    // be at any height, so it shapes only its own way through the seam.
    const double terrace_m = level.layer == layer ? 12.0 : 3.0;
    const Vec2 offset = point - level.at;
    const double aside =
        std::max(0.0, std::abs(cross(level.heading, offset)) - level.half_width_m) / terrace_m;
    return glm::dot(offset, offset) / (deviation_m * deviation_m) + aside * aside * aside * aside;
}

}  // namespace

Earthworks::Earthworks(const StreetPlan& plan, const Layout& layout, const Terrain& terrain)
    : terrain_(terrain), layering_(layer_roads(plan, layout)) {
    constexpr double cell_m = 12.0;
    level_roads(plan, terrain, layering_);
    const std::vector<RoadLevel>& levels = layering_.levels;
    std::vector<Box> reaches;
    reaches.reserve(levels.size());
    for (const RoadLevel& level : levels) {
        reaches.push_back(Box{level.at, level.at}.grown(level.half_width_m + bank_m.to));
        next_layers_.push_back(level.layer);
    }
    index_ = GridIndex(reaches, cell_m);

    // Each layer is shaped by the first levels of the next as well, so that a slope goes on through a seam.
    constexpr std::size_t shared_levels = 3;
    for (const Seam& seam : layering_.seams) {
        const std::size_t first = seam.level - std::min(seam.level, shared_levels);
        for (std::size_t level = first; level < std::min(seam.level + shared_levels, levels.size());
             ++level) {
            if (levels[level].road == levels[seam.level].road) {
                next_layers_[level] = levels[level < seam.level ? seam.level : seam.level - 1].layer;
            }
        }
    }
    // Each step is measured from a layer whose own steps are known.
    std::vector<std::pair<std::array<int, 2>, Segment>> joints;
    const auto depth = [](int layer) {
        return std::pair(std::abs(layer), layer);
    };
    for (const Seam& seam : layering_.seams) {
        std::array layers{levels[seam.level - 1].layer, levels[seam.level].layer};
        std::ranges::sort(layers, {}, depth);
        joints.emplace_back(layers, seam.across);
    }
    std::ranges::sort(joints, {}, [&](const auto& joint) { return depth(joint.first[1]); });
    for (const auto& [layers, across] : joints) {
        const Interval rise_m{road_m(across.from, layers[0]) - blended_m(across.from, layers[1]),
                              road_m(across.to, layers[0]) - blended_m(across.to, layers[1])};
        steps_.push_back({across, layers[1], rise_m});
    }
}

bool Earthworks::shapes(std::size_t level, int layer) const {
    return layering_.levels[level].layer == layer || next_layers_[level] == layer;
}

double Earthworks::blended_m(Vec2 point, int layer) const {
    // A level that is this much more remote than the nearest weighs under a ten-thousandth as much.
    constexpr double negligible = 20.0;
    const std::vector<RoadLevel>& levels = layering_.levels;
    double least = std::numeric_limits<double>::infinity();
    for (const std::uint32_t index : index_.at(point)) {
        least = shapes(index, layer) ? std::min(least, remoteness(levels[index], layer, point)) : least;
    }
    double weighted_m = 0.0;
    double weights = 0.0;
    for (const std::uint32_t index : index_.at(point)) {
        const double further =
            shapes(index, layer) ? remoteness(levels[index], layer, point) - least : negligible;
        if (further < negligible) {
            const double weight = portable::exp(-further / 2.0);
            weighted_m += weight * levels[index].height_m;
            weights += weight;
        }
    }
    return weights > 0.0 ? weighted_m / weights : terrain_.height_m(point);
}

double Earthworks::road_m(Vec2 point, int layer) const {
    constexpr Interval easing_m{1.0, 25.0};
    double weighted_m = 0.0;
    double weights = 0.0;
    for (std::size_t index = 0; layer != 0 && index < steps_.size(); ++index) {
        const Step& step = steps_[index];
        const double fraction = nearest_fraction(step.across, point);
        const double away_m = glm::distance(point_at(step.across, fraction), point);
        if (step.layer == layer && away_m < easing_m.to) {
            const double share = 1.0 - smooth_step(easing_m, away_m);
            const double weight = share / (away_m * away_m + 0.05);
            weighted_m += weight * share * std::lerp(step.rise_m.from, step.rise_m.to, fraction);
            weights += weight;
        }
    }
    return blended_m(point, layer) + (weights > 0.0 ? weighted_m / weights : 0.0);
}

double Earthworks::land_m(Vec2 point) const {
    constexpr double rise_from_yard_m = 4.0;
    double off_road_m = bank_m.to;
    for (const std::uint32_t index : index_.at(point)) {
        const RoadLevel& level = layering_.levels[index];
        if (level.layer == 0) {
            off_road_m = std::min(off_road_m, glm::distance(level.at, point) - level.half_width_m);
        }
    }
    const double natural = smooth_step(bank_m, off_road_m);
    const double by_road_m = natural < 1.0 ? road_m(point) + kerb_height_m : 0.0;
    return std::lerp(by_road_m, terrain_.height_m(point), natural) *
           terrain_.clear_of_yard(point, rise_from_yard_m);
}

void Earthworks::survey(Network& network) const {
    constexpr double spacing_m = 8.0;
    constexpr double level_m = 0.05;
    for (LaneId id = 0; id < network.lanes.size(); ++id) {
        Lane& lane = network.lanes[id];
        const std::vector<Stretch>& stretches = layering_.lanes[id];
        const int steps = 1 + static_cast<int>(lane.centre.length_m() / spacing_m);
        auto stretch = stretches.begin();
        for (int step = 0; step <= steps; ++step) {
            const double along_m = lane.centre.length_m() * step / steps;
            while (stretch + 1 != stretches.end() && stretch->along_m.to < along_m) {
                ++stretch;
            }
            lane.heights_m.push_back(road_m(lane.centre.pose_at(along_m).position, stretch->layer));
        }
        if (std::ranges::all_of(lane.heights_m,
                                [](double height_m) { return std::abs(height_m) < level_m; })) {
            lane.heights_m.clear();
        }
        for (const Stretch& each : stretches) {
            if (each.layer != 0) {
                lane.aloft_m.push_back(each.along_m);
            }
        }
    }
}

}  // namespace lukao
