#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string_view>

#include "lukao/site/site_reader.h"

// A school's own cars, thresholds and wording, written as differences from the built-in ones.

namespace lukao {

/// Beside site.toml, in a site's folder.
inline constexpr std::string_view local_file_name = "local.toml";

/// Changes the `cars` and `rules` of a content bundle, and checks what results. A problem's path is in
/// `local`.
std::optional<Problem> apply_local_settings(const nlohmann::json& local, nlohmann::json& bundle);

/// Of a bundle whose cars have been checked.
CarLengths car_lengths_in(const nlohmann::json& bundle);

}  // namespace lukao
