#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "lukao/data/result.h"

namespace lukao {

/// A server as its clients reach it, over HTTP and WebSocket. No other file of this folder sees Beast.
class RemoteServer {
public:
    class Socket {
    public:
        virtual ~Socket() = default;

        /// Never waits. Messages go in order.
        virtual void send(std::vector<std::uint8_t> message) = 0;
    };

    /// Is called only from within `poll`.
    class Listener {
    public:
        virtual ~Listener() = default;

        virtual void opened(Socket& socket) = 0;
        virtual void received(std::span<const std::uint8_t> message) = 0;
        /// The last call, and the only one if the socket never opened.
        virtual void closed(const std::string& cause) = 0;
    };

    /// Takes "http://HOST:PORT", with a path if the server is under one.
    static Result<std::unique_ptr<RemoteServer>> at(const std::string& url);

    virtual ~RemoteServer() = default;

    /// These two wait for the answer, and give its body. Paths have no leading slash.
    virtual Result<std::string> get(const std::string& path) = 0;
    virtual Result<std::string> post(const std::string& path, const std::string& body) = 0;

    /// Starts opening a WebSocket. The listener must outlive every later `poll`.
    virtual void open(const std::string& path, Listener& listener) = 0;
    /// Handles whatever has happened on the sockets, without waiting.
    virtual void poll() = 0;
};

}  // namespace lukao
