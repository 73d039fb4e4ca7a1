#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "lukao/sync/entity.h"
#include "lukao/sync/motion_learner.h"
#include "lukao/sync/ring.h"
#include "lukao/sync/velocity_fit.h"

namespace lukao::sync {

enum class Model : std::uint8_t {
    /// Stays where it was.
    hold,
    /// Keeps its velocity.
    velocity,
    /// Keeps the acceleration between its last two updates.
    acceleration,
    /// Follows a polynomial of degree 1, 2 or 3, fitted to the velocities of the last second.
    fit1,
    fit2,
    fit3,
    /// Learns how this entity moves, from its updates so far.
    adaptive,
};

/// In the order of `Model`.
inline constexpr std::array<std::string_view, 7> model_names{"hold", "velocity", "acceleration", "fit1",
                                                             "fit2", "fit3",     "adaptive"};

/// Dead reckoning: says where one entity is, or will be, from the updates that it has sent.
class Reckoner {
public:
    explicit Reckoner(Model model = Model::adaptive) : model_(model) {}

    /// Updates may be unevenly spaced. One older than the last is ignored, and one as old replaces it.
    /// What came before a teleport is not extrapolated.
    void update(const EntityState& state);
    /// The expected state at `time`, which should not be before the last update.
    EntityState at(SimTime time) const;

private:
    void remember(const EntityState& state);
    std::size_t count_to_fit() const;

    Model model_;
    /// Since the last teleport, and as far back as the model looks.
    Ring<EntityState> history_;
    Vec3 turn_rate_radps_{0.0};
    VelocityFit fit_;
    MotionLearner learner_;
};

}  // namespace lukao::sync
