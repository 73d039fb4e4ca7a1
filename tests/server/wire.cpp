#include "server/wire.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace lukao {
namespace {

constexpr int wire_patience_ms = 60'000;

bool wait_to_read(int descriptor, int patience_ms) {
    pollfd wanted{descriptor, POLLIN, 0};
    return poll(&wanted, 1, patience_ms) > 0;
}

}  // namespace

nlohmann::json Reply::json() const {
    return nlohmann::json::parse(body);
}

std::string Reply::error() const {
    return fmt::format("{} {}", status, json().value("error", "without an error"));
}

Wire::Wire(std::uint16_t port) : port_(port), descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0) {
        close(descriptor_);
        throw std::runtime_error("cannot connect");
    }
}

Wire::~Wire() {
    close(descriptor_);
}

void Wire::write(std::string_view bytes) const {
    // If the server has hung up, the next read says so.
    ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

bool Wire::readable() const {
    return !unread_.empty() || wait_to_read(descriptor_, 0);
}

bool Wire::at_end() {
    if (!unread_.empty()) {
        return false;
    }
    if (!wait_to_read(descriptor_, wire_patience_ms)) {
        throw std::runtime_error("the server is silent");
    }
    std::array<char, 4096> chunk{};
    const ssize_t count = recv(descriptor_, chunk.data(), chunk.size(), 0);
    unread_.append(chunk.data(), std::max<ssize_t>(count, 0));
    return unread_.empty();
}

std::string Wire::read(std::size_t count) {
    std::string bytes;
    while (bytes.size() < count) {
        if (at_end()) {
            throw std::runtime_error("the server hung up");
        }
        const std::size_t taken = std::min(count - bytes.size(), unread_.size());
        bytes.append(unread_, 0, taken);
        unread_.erase(0, taken);
    }
    return bytes;
}

std::string Wire::read_line() {
    std::string line;
    while (!line.ends_with("\r\n")) {
        line += read(1);
    }
    return line.substr(0, line.size() - 2);
}

Reply Wire::ask(const std::string& line, const std::vector<std::string>& headers, const std::string& body) {
    std::string request = fmt::format("{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n", line, port_);
    for (const std::string& header : headers) {
        request += header + "\r\n";
    }
    write(request + fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
    return read_reply(!line.starts_with("HEAD"));
}

Reply Wire::read_reply(bool with_body) {
    Reply reply;
    reply.status = std::stoi(read_line().substr(std::string_view("HTTP/1.1 ").size()));
    for (std::string line = read_line(); !line.empty(); line = read_line()) {
        const std::size_t colon = line.find(": ");
        std::string& values = reply.headers[line.substr(0, colon)];
        values += (values.empty() ? "" : "\n") + line.substr(colon + 2);
    }
    if (with_body && reply.headers.contains("Content-Length")) {
        reply.body = read(std::stoul(reply.headers["Content-Length"]));
    }
    return reply;
}

WebSocket::WebSocket(std::uint16_t port, const std::string& room, std::vector<std::string> headers)
    : wire_(port) {
    headers.insert(headers.end(), {"Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13",
                                   "Sec-WebSocket-Key: bHVrYW8gdGVzdCBub25jZQ=="});
    handshake_ = wire_.ask("GET /api/rooms/" + room + "/socket", headers);
}

const Reply& WebSocket::handshake() const {
    return handshake_;
}

void WebSocket::send(std::string_view payload, std::uint8_t opcode) {
    constexpr unsigned final_frame = 0x80;
    constexpr unsigned masked = 0x80;
    constexpr std::size_t two_byte_length = 126;
    std::string frame{static_cast<char>(final_frame | opcode),
                      static_cast<char>(masked | std::min(payload.size(), two_byte_length))};
    if (payload.size() >= two_byte_length) {
        frame += {static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
    }
    // A mask of zeros leaves the payload as it is.
    wire_.write(frame.append(4, '\0').append(payload));
}

std::uint64_t WebSocket::read_number(std::size_t bytes) {
    std::uint64_t number = 0;
    for (const char byte : wire_.read(bytes)) {
        number = number << 8U | static_cast<std::uint8_t>(byte);
    }
    return number;
}

std::vector<std::string> WebSocket::take_messages() {
    std::vector<std::string> messages;
    while (!farewell_ && wire_.readable()) {
        if (wire_.at_end()) {
            farewell_ = "hung up";
            break;
        }
        const std::uint64_t opcode = read_number(1) & 0x0fU;
        std::uint64_t length = read_number(1);
        if (length >= 126) {
            length = read_number(length == 126 ? 2 : 8);
        }
        if (opcode == close) {
            const std::uint64_t code = read_number(2);
            farewell_ = fmt::format("{} {}", code, wire_.read(length - 2));
            send("", close);
        } else if (opcode == ping) {
            send(wire_.read(length), pong);
        } else {
            messages.push_back(wire_.read(length));
        }
    }
    return messages;
}

const std::optional<std::string>& WebSocket::farewell() const {
    return farewell_;
}

}  // namespace lukao
