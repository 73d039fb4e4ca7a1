#include "lukao/relief/grid.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

/// The harmonic mean of two rises, which is what keeps a cubic from overshooting (Fritsch and Butland).
double monotone_slope(double before, double after) {
    return before * after > 0.0 ? 2.0 * before * after / (before + after) : 0.0;
}

/// Takes a row of `count` samples as a function of their index.
template <class Row>
double interpolate_row(const Row& sample, int count, double place) {
    if (count == 1) {
        return sample(0);
    }
    const double inside = std::isnan(place) ? 0.0 : std::clamp(place, 0.0, count - 1.0);
    const int index = std::min(static_cast<int>(inside), count - 2);
    const double from = sample(index);
    const double to = sample(index + 1);
    const double rise = to - from;
    const double first_slope = index > 0 ? monotone_slope(from - sample(index - 1), rise) : rise;
    const double last_slope = index + 2 < count ? monotone_slope(rise, sample(index + 2) - to) : rise;
    const double t = inside - index;
    return from + t * (rise + (1.0 - t) * ((1.0 - t) * (first_slope - rise) - t * (last_slope - rise)));
}

}  // namespace

double Grid::interpolate(Vec2 place) const {
    const auto along_row = [&](int row) {
        return interpolate_row([&](int column) -> double { return at(column, row); }, columns_, place.x);
    };
    return interpolate_row(along_row, rows_, place.y);
}

}  // namespace lukao
