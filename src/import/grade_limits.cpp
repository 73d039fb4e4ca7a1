#include "lukao/import/grade_limits.h"

#include <cmath>
#include <limits>
#include <map>
#include <queue>

namespace lukao {

void GradeLimits::link(std::size_t one, std::size_t other, double most_rise_m) {
    links_[one].push_back({static_cast<std::uint32_t>(other), static_cast<float>(most_rise_m)});
    links_[other].push_back({static_cast<std::uint32_t>(one), static_cast<float>(most_rise_m)});
}

// Dijkstra's search, from everywhere at once.
GradeLimits::Heights GradeLimits::envelope(const Heights& heights_m, double sign) const {
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    Heights least_m(heights_m.size(), std::numeric_limits<double>::infinity());
    const auto lower = [&](std::size_t index, double height_m) {
        if (height_m < least_m[index]) {
            least_m[index] = height_m;
            queue.emplace(height_m, index);
        }
    };
    for (std::size_t index = 0; index < heights_m.size(); ++index) {
        lower(index, sign * heights_m[index]);
    }
    while (!queue.empty()) {
        const auto [height_m, index] = queue.top();
        queue.pop();
        if (height_m == least_m[index]) {
            for (const Link& link : links_[index]) {
                lower(link.other, height_m + link.most_rise_m);
            }
        }
    }
    for (double& height_m : least_m) {
        height_m *= sign;
    }
    return least_m;
}

// The same search, for the greatest move first. If the move comes round to the one that was to stay, no
// heights can meet all the limits.
void GradeLimits::part(std::size_t upper, std::size_t lower, double gap_m, bool raise, Heights& heights_m) {
    constexpr double negligible_m = 1e-4;
    const double sign = raise ? 1.0 : -1.0;
    const std::size_t staying = raise ? lower : upper;
    std::map<std::size_t, double> moves_m;
    std::priority_queue<std::pair<double, std::size_t>> queue;
    const auto require = [&](std::size_t index, double height_m) {
        if (const double move_m = sign * (height_m - heights_m[index]); move_m > negligible_m) {
            queue.emplace(move_m, index);
        }
    };
    require(raise ? upper : lower, heights_m[staying] + sign * gap_m);
    while (!queue.empty()) {
        const auto [move_m, index] = queue.top();
        queue.pop();
        if (index == staying) {
            return;
        }
        if (!moves_m.emplace(index, move_m).second) {
            continue;
        }
        const double moved_m = heights_m[index] + sign * move_m;
        for (const Link& link : links_[index]) {
            require(link.other, moved_m - sign * link.most_rise_m);
        }
        for (const Gap& gap : gaps_[index]) {
            if (sign * gap.above_m < 0.0) {
                require(gap.other, moved_m - gap.above_m);
            }
        }
    }
    for (const auto& [index, move_m] : moves_m) {
        heights_m[index] += sign * move_m;
    }
    gaps_[upper].push_back({lower, gap_m});
    gaps_[lower].push_back({upper, -gap_m});
}

}  // namespace lukao
