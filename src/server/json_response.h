#pragma once

#include <nlohmann/json.hpp>

#include "lukao/server/http.h"

namespace lukao {

inline HttpResponse json_response(const nlohmann::json& value) {
    return ok_response(json_type, value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

/// For a change that has nothing to report.
inline HttpResponse done_response() {
    return ok_response(json_type, "{}");
}

}  // namespace lukao
