#include "lukao/lab/report/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "lukao/lab/report/html.h"

namespace lukao::lab {
namespace {

/// Grey, then those of Okabe and Ito, which colour-blind readers can tell apart.
constexpr std::array series_colours{"#999", "#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00"};
constexpr double plot_width = 780.0;
constexpr double plot_height = 200.0;

Plot::Range extent_of(const std::vector<Series>& all, int axis) {
    Plot::Range range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const Series& series : all) {
        for (const Vec2& point : series.points) {
            range = {std::min(range.low, point[axis]), std::max(range.high, point[axis])};
        }
    }
    if (range.low > range.high) {
        return {0.0, 1.0};
    }
    const double margin = std::max(axis == 1 ? 0.04 * (range.high - range.low) : 0.0, 1e-6);
    return {range.low - margin, range.high + margin};
}

/// About six round values.
std::vector<double> ticks_in(const Plot::Range& range) {
    const double rough = (range.high - range.low) / 7.0;
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5.0 * decade ? 10.0 : rough > 2.0 * decade ? 5.0 : 2.0);
    std::vector<double> ticks;
    for (long count = std::lround(std::ceil(range.low / step));
         static_cast<double>(count) * step <= range.high; ++count) {
        ticks.push_back(static_cast<double>(count) * step);
    }
    return ticks;
}

struct Axes {
    Plot::Range x;
    Plot::Range y;

    Vec2 place(Vec2 point) const {
        return {(point.x - x.low) / (x.high - x.low) * plot_width,
                (y.high - point.y) / (y.high - y.low) * plot_height};
    }

    std::string grid() const {
        std::string svg;
        for (const double tick : ticks_in(x)) {
            svg += fmt::format(
                R"(<path class="grid" d="M{0:.1f} 0V{1}"/><text x="{0:.1f}" y="{2}">{3:g}</text>)",
                place({tick, 0.0}).x, plot_height, plot_height + 16.0, tick);
        }
        for (const double tick : ticks_in(y)) {
            svg += fmt::format(
                R"(<path class="grid" d="M0 {0:.1f}H{1}"/><text class="y" x="-6" y="{0:.1f}">{2:g}</text>)",
                place({0.0, tick}).y, plot_width, tick);
        }
        return svg;
    }

    std::string trace(const Series& series, std::string_view colour) const {
        const bool dots = series.mark == Series::Mark::dots;
        std::string path;
        for (const Vec2& point : series.points) {
            if (point.x >= x.low && point.x <= x.high) {
                const Vec2 at = place(point);
                path += fmt::format("{}{:.1f} {:.1f}{}", dots || path.empty() ? 'M' : 'L', at.x, at.y,
                                    dots ? "h0" : "");
            }
        }
        return fmt::format(R"(<path class="{}" stroke="{}" d="{}"/>)", dots ? "dots" : "line", colour, path);
    }
};

}  // namespace

std::string draw(const Plot& plot) {
    const Axes axes{plot.x.value_or(extent_of(plot.series, 0)), plot.y.value_or(extent_of(plot.series, 1))};
    std::string legend;
    std::string traces;
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        const std::string_view colour = series_colours[index % series_colours.size()];
        legend += fmt::format(R"(<span><i style="background:{}"></i>{}</span>)", colour,
                              html::escaped(plot.series[index].name));
        traces += axes.trace(plot.series[index], colour);
    }
    // The inner svg cuts off what lies outside the axes.
    return fmt::format(
        R"(<figure><figcaption><b>{0}</b>{1}</figcaption><svg viewBox="-50 -8 850 246" role="img" aria-label="{0}">)"
        R"({2}<text x="{3}" y="234">{4}</text><svg width="{5}" height="{6}">{7}</svg></svg></figure>)"
        "\n",
        html::escaped(plot.title), legend, axes.grid(), plot_width / 2.0, html::escaped(plot.x_title),
        plot_width, plot_height, traces);
}

std::vector<Vec2> scaled(std::vector<Vec2> points, double factor) {
    for (Vec2& point : points) {
        point.y *= factor;
    }
    return points;
}

}  // namespace lukao::lab
