#include "lukao/exam/readings.h"

#include <limits>

namespace lukao {

void Readings::set(Reading reading, double value, const std::optional<Spot>& spot) {
    set(reading, value);
    if (spot) {
        has_spot_[index_of(reading)] = true;
        spots_[index_of(reading)] = *spot;
    }
}

void Readings::set_if(Reading reading, std::optional<double> value) {
    if (value) {
        set(reading, *value);
    }
}

const Spot* Readings::spot(Reading reading) const {
    return has_spot_[index_of(reading)] ? &spots_[index_of(reading)] : nullptr;
}

void Readings::clear() {
    values_.fill(std::numeric_limits<double>::quiet_NaN());
}

}  // namespace lukao
