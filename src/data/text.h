#pragma once

#include <string>
#include <string_view>

namespace lukao {

enum class Language : unsigned char { zh, en };

/// Wording for the learner, in both languages.
struct Text {
    std::string zh;
    std::string en;

    const std::string& in(Language language) const;
    bool operator==(const Text&) const = default;
};

}  // namespace lukao
