#include "lukao/relief/elevation.h"

#include <algorithm>
#include <utility>

namespace lukao {

Elevation::Elevation(Grid heights, Vec2 south_west, double spacing_m)
    : heights_(std::move(heights)), south_west_(south_west), spacing_m_(spacing_m) {}

double Elevation::height_m(Vec2 point) const {
    return heights_.interpolate((point - south_west_) / spacing_m_);
}

Interval Elevation::range_m(const Box& box) const {
    const auto nearest_sample = [&](Vec2 point) {
        const Vec2 last{heights_.columns() - 1, heights_.rows() - 1};
        return glm::ivec2(glm::clamp(glm::round((point - south_west_) / spacing_m_), Vec2{0.0}, last));
    };
    const glm::ivec2 low = nearest_sample(box.low);
    const glm::ivec2 high = nearest_sample(box.high);
    Interval range{heights_.at(low.x, low.y), heights_.at(low.x, low.y)};
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            range.from = std::min<double>(range.from, heights_.at(column, row));
            range.to = std::max<double>(range.to, heights_.at(column, row));
        }
    }
    return range;
}

Box Elevation::extent() const {
    return {south_west_, south_west_ + Vec2{heights_.columns() - 1, heights_.rows() - 1} * spacing_m_};
}

}  // namespace lukao
