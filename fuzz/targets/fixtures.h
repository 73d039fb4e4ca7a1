#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "lukao/files/content_files.h"

namespace lukao::fuzz {

inline const std::shared_ptr<const Content>& content() {
    static const std::shared_ptr<const Content> built_in = load_content().value();
    return built_in;
}

inline std::span<const std::uint8_t> as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace lukao::fuzz
