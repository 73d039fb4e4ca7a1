#include "lukao/exam/drive_log.h"

#include <algorithm>
#include <cmath>

#include "lukao/data/table.h"

namespace lukao {
namespace {

constexpr double longest_log_s = 3600.0;
constexpr double furthest_from_item_m = 1000.0;

Result<> read_poses(const Table& table, std::vector<Observation>& log) {
    const std::array columns{table.rising_numbers("t"), table.numbers("x"), table.numbers("y"),
                             table.numbers("yaw")};
    for (const auto& column : columns) {
        if (!column) {
            return error_of(column);
        }
    }
    const auto& [t, x, y, yaw] = columns;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const Pose pose{{(*x)[row], (*y)[row]}, (*yaw)[row]};
        if ((*t)[row] - t->front() > longest_log_s) {
            return table.error_at(row, "the drive has lasted over an hour; t must be in seconds");
        }
        if (glm::length(pose.position) > furthest_from_item_m) {
            return table.error_at(
                row, "the car is over 1 km away; x and y must be metres in the item's own frame");
        }
        if (std::abs(pose.yaw_rad) > 4.0 * pi) {
            return table.error_at(row, "yaw is over two full turns; it must be in radians, not degrees");
        }
        log.push_back({(*t)[row], pose});
    }
    return {};
}

Result<> read_signals(const Table& table, std::vector<Observation>& log) {
    const std::vector<std::string> indicators = table.words("indicator");
    const std::vector<std::string> brakes = table.words("handbrake");
    for (std::size_t row = 0; row < log.size() && table.has("indicator"); ++row) {
        const std::string& word = indicators[row];
        log[row].indicator = word.empty() || word == "none" ? Indicator::off : from_name<Indicator>(word);
        if (!log[row].indicator) {
            return table.error_at(row,
                                  fmt::format(R"(indicator is "{}"; it must be left, right or empty)", word));
        }
    }
    constexpr std::array on{"1", "1.0", "1,0", "true"};
    constexpr std::array off{"0", "0.0", "0,0", "false", ""};
    for (std::size_t row = 0; row < log.size() && table.has("handbrake"); ++row) {
        log[row].parking_brake = std::ranges::count(on, brakes[row]) > 0;
        if (!*log[row].parking_brake && std::ranges::count(off, brakes[row]) == 0) {
            return table.error_at(row, fmt::format(R"(handbrake is "{}"; it must be 0 or 1)", brakes[row]));
        }
    }
    return {};
}

/// A car moves along its heading, so a log that mostly slides sideways has its yaw in another convention.
bool heading_fits_path(const std::vector<Observation>& log) {
    constexpr double stride_m = 0.3;
    double along_m = 0.0;
    double across_m = 0.0;
    Pose from = log.front().pose;
    for (const Observation& row : log) {
        if (glm::distance(row.pose.position, from.position) >= stride_m) {
            const double mean_yaw = from.yaw_rad + wrap_angle(row.pose.yaw_rad - from.yaw_rad) / 2.0;
            const Vec2 moved = Frame({from.position, mean_yaw}).to_local(row.pose.position);
            along_m += std::abs(moved.x);
            across_m += std::abs(moved.y);
            from = row.pose;
        }
    }
    return across_m <= 0.5 * along_m;
}

}  // namespace

Result<std::vector<Observation>> read_drive_log(std::string_view bytes, const std::string& file_name) {
    const Result<Table> table = Table::parse(bytes, file_name,
                                             {{"t", "s"},
                                              {"x", "m"},
                                              {"y", "m"},
                                              {"yaw", "rad"},
                                              {"indicator", {}, false},
                                              {"handbrake", {}, false}});
    if (!table) {
        return error_of(table);
    }
    if (table->size() < 2) {
        return table->error_at(0, "one row is not a drive");
    }
    std::vector<Observation> log;
    const Result<> read = read_poses(*table, log).and_then([&] { return read_signals(*table, log); });
    if (!read) {
        return error_of(read);
    }
    if (!heading_fits_path(log)) {
        return bad_input(
            "{}: the car moves sideways to its yaw, which must be in radians, anticlockwise from +x",
            file_name);
    }
    return log;
}

}  // namespace lukao
