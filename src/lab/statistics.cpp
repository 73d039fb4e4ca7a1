#include "lukao/lab/statistics.h"

#include <algorithm>
#include <cmath>

namespace lukao::lab {

double quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0.0;
    }
    const double count = std::max(std::ceil(share * static_cast<double>(values.size())), 1.0);
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(count) - 1;
    std::ranges::nth_element(values, place);
    return *place;
}

double autocorrelation(const std::vector<double>& series, std::size_t lag) {
    Mean earlier;
    Mean later;
    for (std::size_t index = lag; index < series.size(); ++index) {
        earlier.add(series[index - lag]);
        later.add(series[index]);
    }
    double product = 0.0;
    double earlier_squares = 0.0;
    double later_squares = 0.0;
    for (std::size_t index = lag; index < series.size(); ++index) {
        const double before = series[index - lag] - earlier.value();
        const double after = series[index] - later.value();
        product += before * after;
        earlier_squares += before * before;
        later_squares += after * after;
    }
    const double scale = std::sqrt(earlier_squares * later_squares);
    return scale > 0.0 ? product / scale : 1.0;
}

}  // namespace lukao::lab
