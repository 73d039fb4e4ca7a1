#include "lukao/exam/rule_book.h"

#include <algorithm>

namespace lukao {

bool all_hold(const std::vector<Comparison>& conditions, const Readings& readings) {
    return std::ranges::all_of(conditions, [&](const Comparison& each) { return each.holds(readings); });
}

bool Rule::applies_to(LicenceClass licence_class) const {
    return enabled && std::ranges::count(classes, licence_class) > 0;
}

bool Rule::holds_in(std::optional<ItemKind> item) const {
    if (!item) {
        return items.empty();
    }
    return std::ranges::count(except, *item) == 0 && (items.empty() || std::ranges::count(items, *item) > 0);
}

bool Rule::marks(std::optional<std::size_t> question) const {
    return questions.empty() || (question && std::ranges::count(questions, *question) > 0);
}

bool Rule::needs(Sensor sensor) const {
    const auto from_sensor = [&](const Comparison& each) {
        return sensor_for(each.reading) == sensor;
    };
    return std::ranges::any_of(when, from_sensor) ||
           (afterwards && std::ranges::any_of(*afterwards, from_sensor));
}

}  // namespace lukao
