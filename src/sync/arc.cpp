#include "lukao/sync/arc.h"

#include <algorithm>
#include <limits>

#include "lukao/math/pose.h"

namespace lukao::sync {
namespace {

/// All that a trend will ever add, in seconds of its present rate.
constexpr double trend_life_s = 4.0;

}  // namespace

double trend_s(double ahead_s) {
    return ahead_s / (1.0 + ahead_s / trend_life_s);
}

double Arc::stop_s() const {
    const double surplus_mps = -acceleration_mps2 * trend_life_s - speed_mps;
    return surplus_mps > 0.0 ? speed_mps * trend_life_s / surplus_mps
                             : std::numeric_limits<double>::infinity();
}

Vec2 Arc::velocity(double ahead_s) const {
    const double acted_s = trend_s(ahead_s);
    return direction(turn_rate_radps * acted_s) * std::max(speed_mps + acceleration_mps2 * acted_s, 0.0);
}

Vec2 Arc::travel(double ahead_s) const {
    // Gauss's three-point rule. The closed form would be singular on a straight line.
    constexpr double spread = 0.7745966692414834;
    const double half_s = std::min(ahead_s, stop_s()) / 2.0;
    const Vec2 ends = velocity(half_s * (1.0 - spread)) + velocity(half_s * (1.0 + spread));
    return (5.0 * ends + 8.0 * velocity(half_s)) * (half_s / 9.0);
}

}  // namespace lukao::sync
