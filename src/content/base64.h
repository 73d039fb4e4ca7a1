#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lukao {

/// RFC 4648's alphabet, without padding: how bytes travel inside the content's JSON.
std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace lukao
