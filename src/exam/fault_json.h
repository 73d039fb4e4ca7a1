#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lukao/exam/fault.h"

namespace lukao {

/// `{zh, en}`.
nlohmann::json as_json(const Text& text);

/// `{rule, clause, points, t_s, title, evidence: {summary, part?, line?, amount?, limit?, unit?, x_m, y_m}}`.
nlohmann::json as_json(const Fault& fault);

}  // namespace lukao
