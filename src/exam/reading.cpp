#include "lukao/exam/reading.h"

#include <array>
#include <utility>

namespace lukao {

Sensor sensor_for(Reading reading) {
    // The enum lists readings by sensor.
    if (reading < Reading::signal_missed) {
        return Sensor::pose;
    }
    if (reading < Reading::parking_brake_missed) {
        return Sensor::indicator;
    }
    if (reading < Reading::seat_belt) {
        return Sensor::parking_brake;
    }
    return reading < Reading::looking_away ? Sensor::car : Sensor::eyes;
}

std::string_view unit_of(Reading reading) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> units{
        {{"_m", "m"}, {"_s", "s"}, {"_kmh", "km/h"}, {"_mps2", "m/s²"}, {"_rpm", "rpm"}}};
    for (const auto& [ending, unit] : units) {
        if (name_of(reading).ends_with(ending)) {
            return unit;
        }
    }
    return {};
}

}  // namespace lukao
