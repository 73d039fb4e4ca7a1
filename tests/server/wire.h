#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// HTTP and WebSocket clients on bare sockets, because the tests must send what no library would. They reach
// only this machine's loopback address. Anything unexpected, a long silence included, throws.

namespace lukao {

struct Reply {
    int status = 0;
    /// One that is repeated has a line for each value.
    std::map<std::string, std::string> headers;
    std::string body;

    nlohmann::json json() const;
    /// The status and the error's code, such as "404 no-such-room".
    std::string error() const;
};

class Wire {
public:
    explicit Wire(std::uint16_t port);
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire();

    void write(std::string_view bytes) const;
    std::string read(std::size_t count);
    bool readable() const;
    /// Waits for the next byte, and says whether the end came instead.
    bool at_end();

    /// `line` is a method and a path. Each of `headers` is a whole line; Host and Content-Length are added.
    Reply ask(const std::string& line, const std::vector<std::string>& headers = {},
              const std::string& body = "");
    Reply read_reply(bool with_body = true);

private:
    std::string read_line();

    std::uint16_t port_;
    int descriptor_;
    std::string unread_;
};

class WebSocket {
public:
    enum Opcode : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

    WebSocket(std::uint16_t port, const std::string& room, std::vector<std::string> headers = {});

    const Reply& handshake() const;
    void send(std::string_view payload, std::uint8_t opcode = binary);
    /// The binary messages that have arrived. Answers a close.
    std::vector<std::string> take_messages();
    /// Once the server has closed: its code and reason, such as "1008 malformed".
    const std::optional<std::string>& farewell() const;

private:
    std::uint64_t read_number(std::size_t bytes);

    Wire wire_;
    Reply handshake_;
    std::optional<std::string> farewell_;
};

}  // namespace lukao
