#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lukao {

/// Gives quantiles of any number of values in fixed memory, by counting them in equal steps from zero.
class Quantiles {
public:
    /// Anything over `most` counts as `most`.
    Quantiles(double step, double most) : step_(step), counts_(static_cast<std::size_t>(most / step)) {}

    void add(double value) {
        ++counts_[std::min(static_cast<std::size_t>(std::max(value, 0.0) / step_), counts_.size() - 1)];
        ++total_;
    }

    /// Rounded up to a step. Zero if nothing has been added.
    double at(double share) const {
        std::size_t steps = 0;
        for (double below = 0.0; below < share * total_; ++steps) {
            below += counts_[steps];
        }
        return static_cast<double>(steps) * step_;
    }

private:
    double step_;
    std::vector<double> counts_;
    double total_ = 0.0;
};

}  // namespace lukao
