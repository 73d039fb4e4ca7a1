#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace lukao {

/// 64-bit FNV-1a over values, the same on every platform. It detects accidents, not tampering.
class Hash {
public:
    void add(std::string_view text) {
        for (const char letter : text) {
            add_byte(static_cast<std::uint8_t>(letter));
        }
    }

    void add(double value) {
        add(std::bit_cast<std::uint64_t>(value));
    }

    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void add(T value) {
        const auto bits = static_cast<std::uint64_t>(value);
        for (unsigned byte = 0; byte < sizeof(T); ++byte) {
            add_byte(static_cast<std::uint8_t>(bits >> (8U * byte)));
        }
    }

    std::uint64_t value() const {
        return value_;
    }

private:
    void add_byte(std::uint8_t byte) {
        value_ = (value_ ^ byte) * 0x100000001b3U;
    }

    std::uint64_t value_ = 0xcbf29ce484222325U;
};

}  // namespace lukao
