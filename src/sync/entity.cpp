#include "lukao/sync/entity.h"

#include <algorithm>

#include "lukao/sync/attitude.h"

namespace lukao::sync {

bool is_teleport(const EntityState& from, const EntityState& to) {
    const double span_s = to.time - from.time;
    const Vec3 expected = (from.velocity + to.velocity) * (span_s / 2.0);
    // A change of velocity may have come at either end of the span. On top of that, allow for a sensor's
    // noise and lag, and for speeding up and slowing down again at 1 g, for up to two seconds.
    const double surge_s = std::min(span_s, 2.0);
    const double allowed_m = glm::distance(from.velocity, to.velocity) * span_s / 2.0 + 1.0 +
                             0.25 * glm::length(expected) + 2.5 * surge_s * surge_s;
    return glm::distance(to.position - from.position, expected) > allowed_m;
}

EntityState interpolate(const EntityState& from, const EntityState& to, SimTime time) {
    const double span_s = to.time - from.time;
    if (span_s <= 0.0) {
        return coast(to, time);
    }
    const double u = (time - from.time) / span_s;
    const Vec3 chord = to.position - from.position;
    const Vec3 linear = from.velocity * span_s;
    const Vec3 cubic = linear + to.velocity * span_s - 2.0 * chord;
    const Vec3 square = chord - linear - cubic;
    return {
        .time = time,
        .position = from.position + (linear + (square + cubic * u) * u) * u,
        .velocity = (linear + (2.0 * square + 3.0 * cubic * u) * u) / span_s,
        .attitude = slerp(from.attitude, to.attitude, u),
        .words = time < to.time ? from.words : to.words,
    };
}

}  // namespace lukao::sync
