#include "lukao/lab/drive.h"

#include <algorithm>
#include <cmath>

#include "lukao/data/table.h"
#include "lukao/files/file.h"
#include "lukao/math/pose.h"
#include "lukao/sync/attitude.h"

namespace lukao::lab {
namespace {

constexpr double longest_drive_s = 7 * 24 * 3600.0;
/// Half the way round the Earth, which is as far as the codec reaches.
constexpr double largest_coordinate = 2e7;

/// The later of the two states that `time` lies between.
std::size_t segment_at(const std::vector<sync::EntityState>& states, sync::SimTime time) {
    const auto next = std::ranges::lower_bound(states, time, {}, &sync::EntityState::time);
    return std::clamp<std::size_t>(next - states.begin(), 1, states.size() - 1);
}

/// Whether the column makes more sense in degrees: the vehicle then points along its way, and otherwise not.
bool is_in_degrees(const std::vector<double>& yaws, const std::vector<sync::EntityState>& states) {
    double as_radians = 0.0;
    double as_degrees = 0.0;
    for (std::size_t row = 0; row < yaws.size(); ++row) {
        const Vec2 velocity(states[row].velocity);
        as_radians += std::abs(glm::dot(direction(yaws[row]), velocity));
        as_degrees += std::abs(glm::dot(direction(to_radians(yaws[row])), velocity));
    }
    return as_degrees > as_radians;
}

}  // namespace

sync::EntityState Drive::at(sync::SimTime time) const {
    const std::size_t index = segment_at(states, time);
    const sync::EntityState& from = states[index - 1];
    const sync::EntityState& to = states[index];
    const double share = std::clamp((time - from.time) / (to.time - from.time), 0.0, 1.0);
    return {time, glm::mix(from.position, to.position, share), glm::mix(from.velocity, to.velocity, share),
            sync::slerp(from.attitude, to.attitude, share)};
}

sync::EntityState Drive::smoothly_at(sync::SimTime time) const {
    const std::size_t index = segment_at(states, time);
    sync::EntityState state = sync::interpolate(states[index - 1], states[index],
                                                std::clamp(time, states.front().time, states.back().time));
    state.time = time;
    return state;
}

std::vector<sync::EntityState> Drive::updates(double interval_s) const {
    constexpr double slack_s = 0.01 + 1e-9;
    std::vector<sync::EntityState> chosen;
    for (const sync::EntityState& state : states) {
        if (chosen.empty() || state.time - chosen.back().time >= interval_s - slack_s) {
            chosen.push_back(state);
        }
    }
    return chosen;
}

Result<Drive> read_drive(const std::filesystem::path& path) {
    const std::vector<Table::Column> columns{{"t", "s"},    {"x", "m"},    {"y", "m"},    {"z", "m"},
                                             {"vx", "m/s"}, {"vy", "m/s"}, {"vz", "m/s"}, {"yaw", "rad"}};
    const Result<Table> table = read_file(path).and_then(
        [&](const std::string& bytes) { return Table::parse(bytes, path.string(), columns); });
    if (!table) {
        return error_of(table);
    }
    std::vector<std::vector<double>> values;
    for (const Table::Column& column : columns) {
        const bool is_time = values.empty();
        auto numbers = is_time ? table->rising_numbers(column.name) : table->numbers(column.name);
        if (!numbers) {
            return error_of(numbers);
        }
        const auto wild = std::ranges::find_if(*numbers, [&](double value) {
            return is_time ? value - numbers->front() > longest_drive_s
                           : std::abs(value) > largest_coordinate;
        });
        if (wild != numbers->end()) {
            return table->error_at(
                wild - numbers->begin(),
                fmt::format("{} is {}, which is too large to be in {}", column.name, *wild, column.unit));
        }
        values.push_back(std::move(*numbers));
    }
    if (table->size() < 2) {
        return table->error_at(0, "this is the only row, and a drive needs at least two");
    }

    Drive drive{.name = path.stem().string(), .start_s = values[0][0]};
    const std::vector<double>& yaws = values[7];
    for (std::size_t row = 0; row < table->size(); ++row) {
        drive.states.push_back({.time = {values[0][row] - drive.start_s},
                                .position = {values[1][row], values[2][row], values[3][row]},
                                .velocity = {values[4][row], values[5][row], values[6][row]},
                                .attitude = sync::attitude_of({yaws[row]})});
    }
    const auto beyond_a_turn = std::ranges::find_if(yaws, [](double yaw) { return std::abs(yaw) > 6.3; });
    if (beyond_a_turn != yaws.end() && is_in_degrees(yaws, drive.states)) {
        return table->error_at(
            beyond_a_turn - yaws.begin(),
            fmt::format("yaw is {}, which looks like degrees; give radians", *beyond_a_turn));
    }
    return drive;
}

}  // namespace lukao::lab
