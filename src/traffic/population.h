#pragma once

#include <array>
#include <vector>

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Keeps the number of each kind of road user that the density asks for, out of learners' sight.
class Population {
public:
    Population(const Scene& scene, double density);

    std::size_t wanted() const;

    /// For empty roads, before anyone has seen them.
    void fill(Scene& scene) const;
    /// Removes those who can go no further or are not needed, and adds one of each kind that is short.
    void maintain(Scene& scene) const;

private:
    /// Where one kind of vehicle can start.
    struct Fleet {
        UserKind kind = UserKind::car;
        std::size_t wanted = 0;
        std::vector<LaneId> lanes;
        std::vector<double> running_m;  ///< The total length of the lanes up to and including each.
    };

    static Fleet fleet_of(const Scene& scene, UserKind kind, double per_km);
    static bool try_adding(Scene& scene, const Fleet& fleet, bool unseen);
    void try_adding_walker(Scene& scene, bool unseen) const;

    std::array<Fleet, 3> fleets_;
    std::size_t walkers_ = 0;
};

/// Adds a vehicle with its nose at a place, whoever else is there; or nobody, if the scene is full.
Vehicle* add_vehicle(Scene& scene, UserKind kind, LaneId lane, double along_m, double speed_mps);

/// Removes whoever is on an outline, or could not stop gently before it.
void clear_away(Scene& scene, const Rect& outline);

}  // namespace lukao::traffic
