#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace lukao {

/// An object as the text of a TOML file. Nulls are left out.
std::string toml_text(const nlohmann::json& document);

}  // namespace lukao
