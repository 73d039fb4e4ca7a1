#include "lukao/exam/fault_json.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace lukao {
namespace {

double to_thousandths(double value) {
    return std::round(value * 1000.0) / 1000.0;
}

nlohmann::json as_json(const Evidence& evidence) {
    nlohmann::json json{{"summary", lukao::as_json(describe(evidence))},
                        {"x_m", to_thousandths(evidence.point.x)},
                        {"y_m", to_thousandths(evidence.point.y)}};
    if (evidence.part != CarPart::none) {
        json["part"] = name_of(evidence.part);
    }
    if (!evidence.line.en.empty()) {
        json["line"] = lukao::as_json(evidence.line);
    }
    if (evidence.amount) {
        json["amount"] = to_thousandths(*evidence.amount);
        json["unit"] = evidence.unit;
    }
    if (evidence.limit) {
        json["limit"] = *evidence.limit;
    }
    return json;
}

}  // namespace

nlohmann::json as_json(const Text& text) {
    return {{"zh", text.zh}, {"en", text.en}};
}

nlohmann::json as_json(const Fault& fault) {
    return {{"rule", fault.rule},
            {"clause", fault.clause},
            {"points", fault.points},
            {"t_s", to_thousandths(fault.time_s)},
            {"title", as_json(fault.title)},
            {"evidence", as_json(fault.evidence)}};
}

}  // namespace lukao
