#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace lukao::sync {

/// The lower median of some values, which it reorders. Zero if there are none.
inline double median_of(std::span<double> values) {
    if (values.empty()) {
        return 0.0;
    }
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>((values.size() - 1) / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The median of the last `N` values.
template <std::size_t N>
class MedianWindow {
public:
    void add(double value) {
        values_[count_++ % N] = value;
    }

    double median() const {
        auto values = values_;
        return median_of(std::span(values).first(std::min(count_, N)));
    }

private:
    std::array<double, N> values_{};
    std::size_t count_ = 0;
};

}  // namespace lukao::sync
