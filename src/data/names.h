#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace lukao {

/// Specialise beside an enum whose values count up from 0, to give them their names in files and JSON:
///     template <> inline constexpr auto enum_names<Side> = names("left", "right");
template <class Enum>
inline constexpr std::array<std::string_view, 0> enum_names{};

template <class... Names>
constexpr auto names(Names... each) {
    return std::array<std::string_view, sizeof...(Names)>{each...};
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (std::size_t index = 0; index < enum_names<Enum>.size(); ++index) {
        if (enum_names<Enum>[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

}  // namespace lukao
