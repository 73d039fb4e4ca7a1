#pragma once

#include "lukao/sync/entity.h"

namespace lukao::sync {

struct FadeSettings {
    /// How hard the drawn pose is pulled towards the true one. Large errors are pulled up to three times as
    /// hard.
    double acceleration_mps2 = 6.0;
    /// An error larger than this is a teleport, and is shown as one.
    double teleport_m = 25.0;
};

/// Hides a correction. It holds the gap between the drawn pose and the true one, and closes it with no step
/// in position or velocity, whatever the entity's speed. The simulated state is never touched.
class Fader {
public:
    explicit Fader(const FadeSettings& settings = {}) : settings_(settings) {}

    /// The true state was thought to be `before`, and is now known to be `after`, at the same moment.
    void correct(const EntityState& before, const EntityState& after);
    /// Call once a frame. The harder the entity itself is accelerating, the less the fade adds to that.
    void advance(double elapsed_s, double entity_mps2 = 0.0);
    /// What to draw for this true state.
    EntityState drawn(EntityState state) const;
    /// Closes the gap at once.
    void reset();

private:
    struct Gap {
        Vec3 size{0.0};
        Vec3 rate{0.0};

        void close(double step_s, double max_acceleration);
    };

    FadeSettings settings_;
    Gap shift_;
    Gap turn_;
    double pull_mps2_ = 0.0;
};

}  // namespace lukao::sync
