#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "lukao/server/loop.h"

// The two sides of a WebSocket. Both are used only on the host's loop, and neither calls the other back from
// within a call.

namespace lukao {

class Socket {
public:
    /// WebSocket's own close codes.
    enum class Farewell : std::uint16_t { going_away = 1001, refused = 1008, failed = 1011 };

    virtual ~Socket() = default;

    /// Never waits. A replaceable message takes the place of an earlier one that is still unsent.
    virtual void send(std::span<const std::uint8_t> message, bool replaceable) = 0;
    /// Sends what is queued first.
    virtual void close(Farewell farewell, std::string_view reason) = 0;
};

class SocketHost {
public:
    virtual ~SocketHost() = default;

    /// From any thread, as is `longest_message`.
    virtual Loop& loop() const = 0;
    virtual std::size_t longest_message() const = 0;

    /// Returns the number by which the socket names itself from now on.
    virtual std::uint64_t opened(std::weak_ptr<Socket> socket) = 0;
    virtual void received(std::uint64_t socket, std::span<const std::uint8_t> message) = 0;
    virtual void closed(std::uint64_t socket) = 0;
};

}  // namespace lukao
