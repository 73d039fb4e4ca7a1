#pragma once

#include <sys/socket.h>

#include <optional>
#include <span>
#include <string>

#include "lukao/data/result.h"
#include "lukao/sync/bits.h"

namespace lukao::lab {

/// An IP address and a port.
class Endpoint {
public:
    /// From HOST:PORT, with an IPv6 address in brackets. A name is looked up, in `family` if that is given.
    static Result<Endpoint> resolve(const std::string& text, int family = AF_UNSPEC);

    int family() const {
        return address_.ss_family;
    }

    /// In the form that `resolve` takes.
    std::string text() const;
    bool operator==(const Endpoint& other) const;

private:
    friend class UdpSocket;

    sockaddr_storage address_{};
    socklen_t size_ = sizeof(address_);
};

class UdpSocket {
public:
    struct Datagram {
        Endpoint from;
        sync::Bytes bytes;
    };

    /// Port 0 takes any free one.
    static Result<UdpSocket> open(const Endpoint& local);

    UdpSocket(UdpSocket&& other) noexcept;
    UdpSocket& operator=(UdpSocket&&) = delete;
    ~UdpSocket();

    Endpoint local() const;
    /// A datagram that cannot be sent counts as lost.
    void send(const Endpoint& to, std::span<const std::uint8_t> bytes) const;
    /// None if nothing comes in time, or a signal comes first.
    std::optional<Datagram> receive(int timeout_ms) const;

private:
    explicit UdpSocket(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

}  // namespace lukao::lab
