#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "lukao/sync/time.h"

namespace lukao::sync {

using Bytes = std::vector<std::uint8_t>;

/// The fields that a message is made of. A message describes itself once, for reading and for writing:
///
///     struct Hello {
///         std::string name;
///         int seat = 0;
///
///         void describe(auto& stream) {
///             stream.text(name, 40);
///             stream.bounded(seat, 0, 63);
///         }
///     };
///
/// A value out of range, or the end of the bytes, fails the stream for good. Later fields then read as
/// their least values, so a description needs no checks of its own: ask `ok()` at the end.
template <class Stream, bool Reading>
class BitStream {
public:
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): version 19 overlooks the constexpr.
    static constexpr bool reading = Reading;

    bool ok() const {
        return ok_;
    }

    /// Fails the stream unless `condition` holds.
    void require(bool condition) {
        ok_ = ok_ && condition;
    }

    /// An unsigned value in exactly `count` bits, at most 64.
    template <class T>
    void bits(T& value, int count) {
        auto code = static_cast<std::uint64_t>(value);
        static_cast<Stream*>(this)->transfer(code, count);
        store(value, code);
    }

    void flag(bool& value) {
        bits(value, 1);
    }

    /// An integer or enumerator from `low` to `high` inclusive, in the fewest bits that hold the range.
    template <class T>
    void bounded(T& value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
        const std::uint64_t range = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        std::uint64_t code = static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(low);
        bits(code, static_cast<int>(std::bit_width(range)));
        require(code <= range);
        store(value, static_cast<std::uint64_t>(low) + (ok_ ? code : 0));
    }

    /// Any integer, in fewer bits the nearer it is to zero (an exponential Golomb code). Zero takes
    /// `order` + 1 bits; choose an order near the bit width of a typical value.
    template <class T>
    void varint(T& value, int order = 0) {
        if constexpr (std::is_signed_v<T>) {
            const auto doubled = static_cast<std::uint64_t>(value) << 1U;
            auto folded = static_cast<std::make_unsigned_t<T>>(value < 0 ? ~doubled : doubled);
            varint(folded, order);
            const std::uint64_t half = folded >> 1U;
            store(value, (folded & 1U) != 0 ? ~half : half);
        } else {
            std::uint64_t code = value;
            static_cast<Stream*>(this)->transfer_varint(code, order);
            require(code <= std::numeric_limits<T>::max());
            store(value, ok_ ? code : 0);
        }
    }

    /// A finite double, exactly.
    void real(double& value) {
        auto code = std::bit_cast<std::uint64_t>(value);
        bits(code, 64);
        require(std::isfinite(std::bit_cast<double>(code)));
        store(value, ok_ ? std::bit_cast<double>(code) : 0.0);
    }

    template <class Scale>
    void time(Instant<Scale>& value) {
        real(value.s);
    }

    /// The bytes of a string, whose encoding is not checked.
    void text(std::string& value, std::size_t max_bytes) {
        list(value, max_bytes, [this](char& letter) {
            auto byte = static_cast<std::uint8_t>(letter);
            bits(byte, 8);
            store(letter, byte);
        });
    }

    void blob(Bytes& value, std::size_t max_bytes) {
        list(value, max_bytes, [this](std::uint8_t& byte) { bits(byte, 8); });
    }

    /// Anything with a `describe` member.
    template <class T>
    void object(const T& value)
        requires(!Reading)
    {
        const_cast<T&>(value).describe(*static_cast<Stream*>(this));
    }

    template <class T>
    void object(T& value)
        requires(Reading)
    {
        value.describe(*static_cast<Stream*>(this));
    }

    /// A vector of at most `max_size` elements, each described by `each(element)`.
    template <class List, class Each>
    void list(List& values, std::size_t max_size, Each each) {
        std::size_t size = values.size();
        varint(size, 2);
        require(size <= max_size);
        if constexpr (Reading) {
            // Growing one by one keeps a false size from claiming memory.
            values.clear();
            while (ok_ && values.size() < size) {
                values.push_back({});
                each(values.back());
            }
        } else {
            for (auto& value : values) {
                each(value);
            }
        }
    }

    template <class T>
    void list(std::vector<T>& values, std::size_t max_size) {
        list(values, max_size, [this](T& value) { object(value); });
    }

    template <class T, class Each>
    void optional(std::optional<T>& value, Each each) {
        bool present = value.has_value();
        flag(present);
        if constexpr (Reading) {
            value = present ? std::optional<T>(T{}) : std::nullopt;
        }
        if (present) {
            each(*value);
        }
    }

    template <class T>
    void optional(std::optional<T>& value) {
        optional(value, [this](T& present) { object(present); });
    }

    /// One of several objects. Adding alternatives at the end leaves the others' bits as they were.
    template <class... Ts>
    void variant(std::variant<Ts...>& value) {
        std::size_t index = value.index();
        varint(index, 2);
        require(index < sizeof...(Ts));
        if constexpr (Reading) {
            select(value, index, std::index_sequence_for<Ts...>{});
        }
        std::visit([this](auto& chosen) { this->object(chosen); }, value);
    }

private:
    friend Stream;
    BitStream() = default;

    template <class T, class Code>
    static void store([[maybe_unused]] T& value, [[maybe_unused]] Code code) {
        if constexpr (Reading) {
            value = static_cast<T>(code);
        }
    }

    /// An alternative already in place is kept, with the memory that it holds.
    template <class Variant, std::size_t... Indices>
    static void select(Variant& value, std::size_t index, std::index_sequence<Indices...> /*all*/) {
        if (index != value.index()) {
            ((Indices == index ? void(value.template emplace<Indices>()) : void()), ...);
        }
    }

    bool ok_ = true;
};

/// Appends fields to a buffer, which is complete after each one. Reuse the buffer to avoid allocating.
class BitWriter : public BitStream<BitWriter, false> {
public:
    explicit BitWriter(Bytes& bytes) : bytes_(&bytes), bit_count_(8 * bytes.size()) {}

    std::size_t bit_count() const {
        return bit_count_;
    }

    /// Takes back everything written since `bit_count()` had this value.
    void rewind(std::size_t bit_count);

private:
    friend BitStream;
    void transfer(std::uint64_t code, int count);
    void transfer_varint(std::uint64_t code, int order);

    Bytes* bytes_;
    std::size_t bit_count_;
};

/// Reads fields from bytes that may come from anywhere. The bytes must outlive it.
class BitReader : public BitStream<BitReader, true> {
public:
    explicit BitReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    /// Whether every field was sound, and only the last byte's padding is left.
    bool finished() const;

private:
    friend BitStream;
    void transfer(std::uint64_t& code, int count);
    void transfer_varint(std::uint64_t& code, int order);

    std::span<const std::uint8_t> bytes_;
    std::size_t bit_count_ = 0;
};

/// A message's bytes. None if one of its values is out of range.
template <class Message>
Bytes encode(const Message& message) {
    Bytes bytes;
    BitWriter writer(bytes);
    writer.object(message);
    if (!writer.ok()) {
        bytes.clear();
    }
    return bytes;
}

/// The message, if the bytes hold exactly one.
template <class Message>
std::optional<Message> decode(std::span<const std::uint8_t> bytes) {
    BitReader reader(bytes);
    Message message{};
    reader.object(message);
    return reader.finished() ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace lukao::sync
