#include "lukao/content/base64.h"

#include <array>
#include <cstdint>

namespace lukao {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t not_a_digit = 64;

constexpr auto base64_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(not_a_digit);
    for (std::uint8_t value = 0; value < not_a_digit; ++value) {
        values[static_cast<std::uint8_t>(base64_digits[value])] = value;
    }
    return values;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text.push_back(base64_digits[bits >> (held - 6) & 63U]);
        }
    }
    if (held > 0) {
        text.push_back(base64_digits[bits << (6 - held) & 63U]);
    }
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char digit : text) {
        const std::uint8_t value = base64_values[static_cast<std::uint8_t>(digit)];
        if (value == not_a_digit) {
            return std::nullopt;
        }
        bits = bits << 6U | value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<char>(bits >> held));
        }
    }
    return bytes;
}

}  // namespace lukao
