#include "lukao/exam/reconstruction.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

using Log = std::vector<Observation>;

/// Noise below this is only the rounding of the numbers.
constexpr double clean_m = 0.001;

Pose blend(const Pose& from, const Pose& to, double share) {
    return {glm::mix(from.position, to.position, share),
            from.yaw_rad + share * wrap_angle(to.yaw_rad - from.yaw_rad)};
}

Pose mean_pose(std::span<const Observation> rows) {
    Pose mean = rows.front().pose;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        mean = blend(mean, rows[row].pose, 1.0 / static_cast<double>(row + 1));
    }
    return mean;
}

/// Forwards less backwards, up to each row.
std::vector<double> travels_m(const Log& log) {
    std::vector<double> travel{0.0};
    for (std::size_t row = 1; row < log.size(); ++row) {
        const Pose& from = log[row - 1].pose;
        const Pose& to = log[row].pose;
        travel.push_back(travel.back() +
                         glm::dot(to.position - from.position, direction(blend(from, to, 0.5).yaw_rad)));
    }
    return travel;
}

/// The standard deviation of a fix, from how far the typical row lies off the line between its neighbours.
double noise_m(const Log& log) {
    const std::vector<double> travel = travels_m(log);
    std::vector<double> misses{0.0};
    for (std::size_t row = 1; row + 1 < log.size(); ++row) {
        const double share =
            (log[row].time_s - log[row - 1].time_s) / (log[row + 1].time_s - log[row - 1].time_s);
        misses.push_back(std::abs(travel[row] - glm::mix(travel[row - 1], travel[row + 1], share)));
    }
    const auto median = misses.begin() + static_cast<std::ptrdiff_t>(misses.size() / 2);
    std::ranges::nth_element(misses, median);
    // For normal noise, a miss has a median of 0.6745 × √1.5 deviations.
    return *median / 0.826;
}

/// How many rows on both sides of one lie within a time of it.
std::size_t reach(const Log& log, std::size_t row, double within_s) {
    std::size_t rows = 0;
    while (rows < row && row + rows + 1 < log.size() &&
           log[row + rows + 1].time_s - log[row - rows - 1].time_s <= 2.0 * within_s) {
        ++rows;
    }
    return rows;
}

/// At parking speed, averaging over this long cuts a bend by less than a centimetre.
Log smoothed(const Log& log) {
    constexpr double within_s = 0.25;
    Log smooth = log;
    for (std::size_t row = 0; row < log.size(); ++row) {
        const std::size_t rows = reach(log, row, within_s);
        smooth[row].pose = mean_pose(std::span(log).subspan(row - rows, 2 * rows + 1));
    }
    return smooth;
}

/// The least-squares speed over some rows.
double mean_speed_mps(const Log& log, const std::vector<double>& travel, std::size_t first,
                      std::size_t last) {
    double mean_s = 0.0;
    for (std::size_t row = first; row <= last; ++row) {
        mean_s += (log[row].time_s - log[first].time_s) / static_cast<double>(last - first + 1);
    }
    double moment = 0.0;
    double spread = 0.0;
    for (std::size_t row = first; row <= last; ++row) {
        const double offset_s = log[row].time_s - log[first].time_s - mean_s;
        moment += offset_s * (travel[row] - travel[first]);
        spread += offset_s * offset_s;
    }
    return moment / spread;
}

/// The last row of the stretch from `first` whose travel stays within `band_m` of its own mean.
std::size_t end_of_level(const std::vector<double>& travel, std::size_t first, double band_m) {
    std::size_t last = first;
    double mean_m = travel[first];
    while (last + 1 < travel.size() && std::abs(travel[last + 1] - mean_m) <= band_m) {
        ++last;
        mean_m += (travel[last] - mean_m) / static_cast<double>(last - first + 1);
    }
    return last;
}

/// Pins the car to one pose through each standstill, and says for each row whether it stands until the next.
std::vector<bool> settle_standstills(Log& log, double band_m, double standing_mps) {
    const std::vector<double> travel = travels_m(log);
    // A shorter stretch could be a car creeping through the band.
    const double shortest_s = std::min(1.2, 2.0 * band_m / standing_mps);
    std::vector<bool> standing(log.size(), false);
    for (std::size_t first = 0; first + 1 < log.size(); ++first) {
        const std::size_t last = end_of_level(travel, first, band_m);
        if (log[last].time_s - log[first].time_s < shortest_s ||
            std::abs(mean_speed_mps(log, travel, first, last)) >= standing_mps) {
            continue;
        }
        const Pose place = mean_pose(std::span(log).subspan(first, last - first + 1));
        for (; first < last; ++first) {
            log[first].pose = place;
            standing[first] = true;
        }
        log[last].pose = place;
        // The next stretch may begin on this one's last row, so that no movement is left between the two.
        --first;
    }
    return standing;
}

/// Gives each row the speed at which the car goes on to the next.
void add_speeds(Log& log, const std::vector<bool>& standing, double within_s, double standing_mps) {
    const std::vector<double> travel = travels_m(log);
    for (std::size_t row = 0; row + 1 < log.size(); ++row) {
        const std::size_t rows = reach(log, row, within_s);
        const double speed_mps =
            mean_speed_mps(log, travel, row - rows, std::min(row + rows + 1, log.size() - 1));
        const double moving_mps = std::copysign(std::max(std::abs(speed_mps), standing_mps), speed_mps);
        log[row].speed_mps = standing[row] ? 0.0 : moving_mps;
    }
    log.back().speed_mps = log[log.size() - 2].speed_mps;
}

Log at_every_tick(const Log& log) {
    Log ticks;
    for (std::size_t row = 0; row + 1 < log.size(); ++row) {
        const double span_s = log[row + 1].time_s - log[row].time_s;
        const int pieces = static_cast<int>(std::ceil(span_s / tick_s - 1e-6));
        for (int piece = 0; piece < pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            ticks.push_back(log[row]);
            ticks.back().time_s += share * span_s;
            ticks.back().pose = blend(log[row].pose, log[row + 1].pose, share);
        }
    }
    ticks.push_back(log.back());
    return ticks;
}

}  // namespace

std::vector<Observation> reconstruct_drive(std::vector<Observation> log, double standing_mps) {
    const double noise = noise_m(log);
    const bool noisy = noise > clean_m;
    if (noisy) {
        log = smoothed(log);
    }
    const std::vector<bool> standing = settle_standstills(log, std::max(clean_m, 2.0 * noise), standing_mps);
    add_speeds(log, standing, noisy ? 0.5 : 0.0, standing_mps);
    return at_every_tick(log);
}

}  // namespace lukao
