#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "lukao/exam/fault.h"
#include "lukao/exam/reading.h"

namespace lukao {

/// Where on the car and the ground a reading was taken.
struct Spot {
    Pose car;
    Vec2 point{0.0};
    CarPart part = CarPart::none;
    const Text* line = nullptr;
    bool over_line = false;
    /// The limit that the reading is an excess over, if it is one. A fault then gives the whole amount.
    std::optional<double> excess_over;
};

/// All the readings of one tick. Some exist only at one moment, such as the gap measured when the car stops.
class Readings {
public:
    Readings() {
        clear();
    }

    void set(Reading reading, double value) {
        values_[index_of(reading)] = value;
        has_spot_[index_of(reading)] = false;
    }

    void set(Reading reading, double value, const std::optional<Spot>& spot);
    /// Leaves the reading absent if there is no value.
    void set_if(Reading reading, std::optional<double> value);

    void flag(Reading reading, bool raised) {
        set(reading, raised ? 1.0 : 0.0);
    }

    std::optional<double> value(Reading reading) const {
        const double value = values_[index_of(reading)];
        return std::isnan(value) ? std::nullopt : std::optional(value);
    }

    /// Present, and from `least` to `most`.
    bool is_within(Reading reading, double least, double most) const {
        return values_[index_of(reading)] >= least && values_[index_of(reading)] <= most;
    }

    const Spot* spot(Reading reading) const;
    void clear();

private:
    static constexpr std::size_t count = enum_names<Reading>.size();

    static std::size_t index_of(Reading reading) {
        return static_cast<std::size_t>(reading);
    }

    std::array<double, count> values_{};  ///< Not a number where absent.
    std::array<bool, count> has_spot_{};
    std::array<Spot, count> spots_;
};

}  // namespace lukao
