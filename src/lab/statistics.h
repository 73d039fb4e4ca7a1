#pragma once

#include <cstddef>
#include <vector>

namespace lukao::lab {

class Mean {
public:
    void add(double value) {
        sum_ += value;
        ++count_;
    }

    std::size_t count() const {
        return count_;
    }

    /// Zero if there are no values.
    double value() const {
        return count_ > 0 ? sum_ / static_cast<double>(count_) : 0.0;
    }

private:
    double sum_ = 0.0;
    std::size_t count_ = 0;
};

/// The least of the values that `share` of them do not exceed. Zero if there are none.
double quantile(std::vector<double> values, double share);

/// Pearson's correlation between a series and itself, `lag` places later. 1 if it never varies.
double autocorrelation(const std::vector<double>& series, std::size_t lag);

}  // namespace lukao::lab
