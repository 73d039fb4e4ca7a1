#include "lukao/site/hill_profile.h"

#include <algorithm>

namespace lukao {
namespace {

constexpr double vertical_radius_m = 25.0;
constexpr double level_top_m = 6.0;
constexpr double share_below_pole_line = 0.6;

}  // namespace

HillProfile::HillProfile(const ItemSize& size)
    : gradient(size.gradient),
      foot_x(-share_below_pole_line * size.ramp_length_m),
      crest_x(foot_x + size.ramp_length_m),
      descent_x(crest_x + level_top_m),
      end_x(descent_x + size.ramp_length_m) {}

double HillProfile::height_m(double x) const {
    const double half_curve_m = vertical_radius_m * gradient / 2.0;
    if (x >= end_x + half_curve_m) {
        return 0.0;
    }
    // The height gained since a change of grade at `knee`, with the corner rounded off by a parabola.
    const auto rise = [&](double knee) {
        const double into_curve = std::clamp(x - knee + half_curve_m, 0.0, 2.0 * half_curve_m);
        return into_curve * into_curve / (2.0 * vertical_radius_m) +
               gradient * std::max(0.0, x - knee - half_curve_m);
    };
    return rise(foot_x) - rise(crest_x) - rise(descent_x) + rise(end_x);
}

double hill_height_m(const Item& hill, Vec2 local) {
    const double aside_m = std::max({0.0, hill.extent.low.y - local.y, local.y - hill.extent.high.y});
    if (aside_m >= bank_width_m) {
        return 0.0;
    }
    return HillProfile(hill.size).height_m(local.x) * (1.0 - aside_m / bank_width_m);
}

}  // namespace lukao
