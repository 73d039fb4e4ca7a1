#include "lukao/lab/udp_socket.h"

#include <netdb.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <system_error>
#include <utility>

namespace lukao::lab {
namespace {

constexpr std::size_t largest_datagram = 1500;

bool is_port(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
    return error == std::errc() && end == text.data() + text.size();
}

}  // namespace

Result<Endpoint> Endpoint::resolve(const std::string& text, int family) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string::npos || colon == 0 || !is_port(text.substr(colon + 1))) {
        return bad_input("{} is not HOST:PORT, such as 127.0.0.1:7001", text);
    }
    const bool bracketed = text.front() == '[' && text[colon - 1] == ']';
    const std::string host = bracketed ? text.substr(1, colon - 2) : text.substr(0, colon);
    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_family = family, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(host.c_str(), text.c_str() + colon + 1, &hints, &found); error != 0) {
        return bad_input("{}: {}", text, gai_strerror(error));
    }
    Endpoint endpoint;
    endpoint.size_ = found->ai_addrlen;
    std::memcpy(&endpoint.address_, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return endpoint;
}

std::string Endpoint::text() const {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getnameinfo(reinterpret_cast<const sockaddr*>(&address_), size_, host.data(), host.size(), port.data(),
                port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
    return family() == AF_INET6 ? fmt::format("[{}]:{}", host.data(), port.data())
                                : fmt::format("{}:{}", host.data(), port.data());
}

bool Endpoint::operator==(const Endpoint& other) const {
    return size_ == other.size_ && std::memcmp(&address_, &other.address_, size_) == 0;
}

Result<UdpSocket> UdpSocket::open(const Endpoint& local) {
    UdpSocket opened(socket(local.family(), SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (opened.descriptor_ < 0 ||
        bind(opened.descriptor_, reinterpret_cast<const sockaddr*>(&local.address_), local.size_) != 0) {
        const std::string cause = std::generic_category().message(errno);
        return failure("cannot listen on {}: {}", local.text(), cause);
    }
    return opened;
}

UdpSocket::UdpSocket(UdpSocket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

UdpSocket::~UdpSocket() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

Endpoint UdpSocket::local() const {
    Endpoint endpoint;
    getsockname(descriptor_, reinterpret_cast<sockaddr*>(&endpoint.address_), &endpoint.size_);
    return endpoint;
}

void UdpSocket::send(const Endpoint& to, std::span<const std::uint8_t> bytes) const {
    sendto(descriptor_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to.address_),
           to.size_);
}

std::optional<UdpSocket::Datagram> UdpSocket::receive(int timeout_ms) const {
    Datagram datagram{.bytes = sync::Bytes(largest_datagram)};
    pollfd readable{.fd = descriptor_, .events = POLLIN};
    if (poll(&readable, 1, timeout_ms) <= 0) {
        return std::nullopt;
    }
    const ssize_t size = recvfrom(descriptor_, datagram.bytes.data(), datagram.bytes.size(), 0,
                                  reinterpret_cast<sockaddr*>(&datagram.from.address_), &datagram.from.size_);
    if (size < 0) {
        return std::nullopt;
    }
    datagram.bytes.resize(size);
    return datagram;
}

}  // namespace lukao::lab
