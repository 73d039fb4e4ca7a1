#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lukao/math/vec.h"

namespace lukao::lab {

struct Series {
    enum class Mark : std::uint8_t { line, dots };

    std::string name;
    /// In order of x.
    std::vector<Vec2> points;
    Mark mark = Mark::line;
};

struct Plot {
    struct Range {
        double low = 0.0;
        double high = 0.0;
    };

    /// Names the y axis and its unit.
    std::string title;
    /// Drawn in order, the first in grey.
    std::vector<Series> series;
    /// Whatever lies outside is cut off. By default, all is shown.
    std::optional<Range> x;
    std::optional<Range> y;
    std::string x_title = "Time (s)";
};

/// A figure with inline SVG and a legend.
std::string draw(const Plot& plot);

/// The points with each y multiplied, for a change of unit.
std::vector<Vec2> scaled(std::vector<Vec2> points, double factor);

}  // namespace lukao::lab
