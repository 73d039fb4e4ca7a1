#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lukao/protocol/room_settings.h"
#include "lukao/room/traffic_history.h"
#include "lukao/sync/scene.h"

namespace lukao {

/// A room's traffic: its present for the feeds, and its past for the examiners. It takes no time and next to
/// no memory until it is first advanced.
class HostedTraffic {
public:
    /// The network must outlive it.
    HostedTraffic(const Network& network, const RoomSettings& settings);

    /// Whether `advance` would take a step.
    bool due(sync::SimTime now) const;
    void advance(sync::SimTime now, std::span<const Sighting> learners);
    /// Empties the scene until the next `advance`.
    void sleep();
    void set_density(double density);

    // As for Traffic. They do nothing before the first `advance`.
    void stage(std::uint32_t learner_id, const Staging& staging);
    void make_room(const Quad& outline);
    bool anyone_in(const Quad& outline) const;

    const sync::Scene& scene() const {
        return scene_;
    }

    const TrafficHistory& history() const {
        return history_;
    }

private:
    void update_scene(Tick tick);

    const Network& network_;
    TrafficSettings settings_;
    std::optional<Traffic> traffic_;
    TrafficHistory history_;
    sync::Scene scene_;
    std::vector<std::uint32_t> in_scene_;
};

}  // namespace lukao
