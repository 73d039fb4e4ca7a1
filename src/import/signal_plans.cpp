#include "lukao/import/signal_plans.h"

#include <algorithm>
#include <cmath>

#include "lukao/import/curves.h"

namespace lukao {
namespace {

constexpr double amber_s = 3.0;
constexpr double shortest_walk_s = 8.0;
constexpr double walking_mps = 1.2;
constexpr double clearing_mps = 9.0;

/// Those who have green together. Stage n's vehicles are group 2n, and its walkers 2n + 1.
struct SignalStage {
    std::vector<StreetId> approaches;
    std::vector<CrossingId> crossings;
};

std::vector<SignalStage> vehicle_stages(const Network& network, const std::vector<Arm>& arms) {
    constexpr double opposite_rad = to_radians(150.0);
    const auto heading_rad = [&](StreetId street) {
        return end_of(network.lanes[network.streets[street].lanes[0]].centre).yaw_rad;
    };
    std::vector<SignalStage> stages;
    for (const Arm& arm : arms) {
        if (!arm.in) {
            continue;
        }
        const auto facing = std::ranges::find_if(stages, [&](const SignalStage& stage) {
            return stage.approaches.size() == 1 &&
                   std::abs(wrap_angle(heading_rad(stage.approaches[0]) - heading_rad(*arm.in))) >
                       opposite_rad;
        });
        (facing == stages.end() ? stages.emplace_back() : *facing).approaches.push_back(*arm.in);
    }
    return stages;
}

bool serves(const SignalStage& stage, const Network& network, const Lane& connection) {
    return std::ranges::count(stage.approaches, network.lanes[connection.previous[0]].street) > 0;
}

/// Only vehicles that have already turned may meet people who have green.
bool may_cross(const SignalStage& stage, const Network& network, const Junction& junction, const Arm& arm) {
    return std::ranges::none_of(junction.connections, [&](LaneId id) {
        const Lane& lane = network.lanes[id];
        const bool enters_by_it = network.lanes[lane.previous[0]].street == arm.in;
        const bool leaves_by_it = network.lanes[lane.next[0]].street == arm.out;
        return serves(stage, network, lane) &&
               (enters_by_it || (leaves_by_it && lane.connection->turn == Turn::straight));
    });
}

/// Sets the groups of a stage's connections and crossings, and appends its phases.
void add_stage(Network& network, Junction& junction, const std::vector<SignalStage>& stages,
               std::size_t index) {
    const SignalStage& stage = stages[index];
    double all_red_s = 2.0;
    double green_s = shortest_walk_s;
    double walk_clearing_s = 0.0;
    for (const LaneId id : junction.connections) {
        Lane& lane = network.lanes[id];
        if (serves(stage, network, lane)) {
            lane.connection->signal_group = 2 * index;
            all_red_s = std::max(all_red_s, std::round(lane.centre.length_m() / clearing_mps));
        }
    }
    for (const StreetId street : stage.approaches) {
        green_s = std::max(green_s, network.streets[street].lanes.size() > 1 ? 26.0 : 18.0);
    }
    for (const CrossingId id : stage.crossings) {
        Crossing& crossing = network.crossings[id];
        crossing.signal_group = 2 * index + 1;
        const double across_s = std::ceil(glm::distance(crossing.path.from, crossing.path.to) / walking_mps);
        walk_clearing_s = std::max(walk_clearing_s, across_s - amber_s - all_red_s);
    }

    const auto add_phase = [&](double duration_s, Aspect vehicles, Aspect walkers) {
        if (duration_s > 0.0) {
            SignalPlan::Phase phase{duration_s, std::vector(2 * stages.size(), Aspect::red)};
            phase.groups[2 * index] = vehicles;
            phase.groups[2 * index + 1] = walkers;
            junction.signals->phases.push_back(std::move(phase));
        }
    };
    add_phase(std::max(shortest_walk_s, green_s - walk_clearing_s), Aspect::green, Aspect::green);
    add_phase(walk_clearing_s, Aspect::green, Aspect::red);
    add_phase(amber_s, Aspect::amber, Aspect::red);
    add_phase(all_red_s, Aspect::red, Aspect::red);
}

}  // namespace

void add_signal_plans(Layout& layout) {
    // So that the town's lights do not all change at once.
    constexpr double stagger_s = 23.0;
    Network& network = layout.network;
    for (JunctionId id = 0; id < network.junctions.size(); ++id) {
        const Crossroads& crossroads = layout.crossroads[id];
        Junction& junction = network.junctions[id];
        if (crossroads.node.control != Control::signals || junction.connections.empty()) {
            continue;
        }
        std::vector<SignalStage> stages = vehicle_stages(network, crossroads.arms);
        for (const Arm& arm : crossroads.arms) {
            if (arm.crossing) {
                const auto stage = std::ranges::find_if(
                    stages, [&](const SignalStage& each) { return may_cross(each, network, junction, arm); });
                (stage == stages.end() ? stages.emplace_back() : *stage).crossings.push_back(*arm.crossing);
            }
        }
        junction.signals = SignalPlan{.offset_s = stagger_s * id};
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            add_stage(network, junction, stages, stage);
        }
    }
}

}  // namespace lukao
