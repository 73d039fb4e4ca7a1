#include "lukao/exam/fault.h"

#include <fmt/core.h>

#include <cmath>

namespace lukao {
namespace {

Text part_name(CarPart part) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, enum_names<CarPart>.size()> wording{{
        {"", ""},
        {"右后轮", "Rear-right wheel"},
        {"右前轮", "Front-right wheel"},
        {"左前轮", "Front-left wheel"},
        {"左后轮", "Rear-left wheel"},
        {"车身右后角", "Rear-right corner"},
        {"车身右前角", "Front-right corner"},
        {"车身左前角", "Front-left corner"},
        {"车身左后角", "Rear-left corner"},
        {"车身右侧", "Right side"},
        {"前保险杠", "Front bumper"},
        {"车身左侧", "Left side"},
        {"后保险杠", "Rear bumper"},
    }};
    const auto& [zh, en] = wording[static_cast<std::size_t>(part)];
    return {std::string(zh), std::string(en)};
}

Text quantity(double value, const std::string& unit) {
    // Rounded up, so that a fault never reads as no more than its limit.
    const auto up = [](double number) {
        return std::ceil(number - 1e-6) + 0.0;
    };
    if (unit == "m" && value < 0.01 && value > 0.0) {
        return {fmt::format("{} 毫米", up(value * 1000.0)), fmt::format("{} mm", up(value * 1000.0))};
    }
    if (unit == "m" && value < 1.0) {
        return {fmt::format("{} 厘米", up(value * 100.0)), fmt::format("{} cm", up(value * 100.0))};
    }
    const double rounded = unit == "rpm" ? up(value) : up(value * 10.0) / 10.0;
    if (unit.empty()) {
        return {fmt::format("{}", rounded), fmt::format("{}", rounded)};
    }
    std::string zh_unit = unit;
    if (unit == "m" || unit == "s") {
        zh_unit = unit == "m" ? "米" : "秒";
    }
    return {fmt::format("{} {}", rounded, zh_unit), fmt::format("{} {}", rounded, unit)};
}

}  // namespace

Text describe(const Evidence& evidence) {
    Text part = part_name(evidence.part);
    if (!evidence.amount) {
        return part;
    }
    const Text amount = quantity(*evidence.amount, evidence.unit);
    Text sentence = amount;
    if (!evidence.line.en.empty()) {
        sentence = evidence.over_line
                       ? Text{fmt::format("{}越过{} {}", part.zh, evidence.line.zh, amount.zh),
                              fmt::format("{}, {} over the {}", part.en, amount.en, evidence.line.en)}
                       : Text{fmt::format("{}距{} {}", part.zh, evidence.line.zh, amount.zh),
                              fmt::format("{}, {} from the {}", part.en, amount.en, evidence.line.en)};
    }
    if (evidence.limit) {
        const Text limit = quantity(*evidence.limit, evidence.unit);
        sentence.zh += fmt::format("（限值 {}）", limit.zh);
        sentence.en += fmt::format(" (limit {})", limit.en);
    }
    return sentence;
}

}  // namespace lukao
