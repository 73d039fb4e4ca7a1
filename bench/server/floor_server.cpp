// The least that any server on Beast could cost: one thread that reads every WebSocket message, drops it, and
// sends each client ten messages a second. It prints its port.

// Asio 1.74 uses std::exchange without including its header.
#include <array>
#include <cstdio>
#include <memory>
#include <utility>
#include <vector>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

constexpr std::array<char, 100> state{};

struct Connection {
    beast::websocket::stream<Socket, false> stream;
    beast::flat_buffer incoming;
    bool writable = false;

    explicit Connection(Socket socket) : stream(std::move(socket)) {
        stream.next_layer().set_option(asio::ip::tcp::no_delay(true));
        stream.binary(true);
        stream.async_accept([this](beast::error_code error) {
            writable = !error;
            read();
        });
    }

    void read() {
        stream.async_read(incoming, [this](beast::error_code error, std::size_t /*size*/) {
            if (!error) {
                incoming.clear();
                read();
            }
        });
    }

    void send() {
        if (std::exchange(writable, false)) {
            stream.async_write(asio::buffer(state),
                               [this](beast::error_code error, std::size_t /*size*/) { writable = !error; });
        }
    }
};

class FloorServer {
public:
    void run() {
        std::printf("%d\n", acceptor_.local_endpoint().port());
        std::fflush(stdout);
        accept();
        tick();
        context_.run();
    }

private:
    void accept() {
        acceptor_.async_accept([this](beast::error_code error, Socket socket) {
            if (!error) {
                connections_.push_back(std::make_unique<Connection>(std::move(socket)));
            }
            accept();
        });
    }

    /// Sixty times a second, a sixth of the clients get a message.
    void tick() {
        constexpr std::size_t turns = 6;
        for (std::size_t index = ticks_++ % turns; index < connections_.size(); index += turns) {
            connections_[index]->send();
        }
        timer_.expires_at(timer_.expiry() + std::chrono::microseconds(16'667));
        timer_.async_wait([this](beast::error_code /*error*/) { tick(); });
    }

    asio::io_context context_{1};
    asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor_{context_,
                                                                   {asio::ip::address_v4::loopback(), 0}};
    asio::steady_timer timer_{context_, std::chrono::steady_clock::now()};
    std::vector<std::unique_ptr<Connection>> connections_;
    std::size_t ticks_ = 0;
};

}  // namespace

int main() {
    try {
        FloorServer().run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
