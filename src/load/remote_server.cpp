#include "lukao/load/remote_server.h"

// Asio 1.74 uses std::exchange without including its header.
#include <deque>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace lukao {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using ClientSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

constexpr std::chrono::seconds answer_patience{20};

struct ServerUrl {
    std::string authority;  ///< The host and the port, as typed.
    std::string host;
    std::string port;
    std::string folder;  ///< Starts and ends with a slash.
};

Result<ServerUrl> parse_url(const std::string& url) {
    constexpr std::string_view scheme = "http://";
    if (!url.starts_with(scheme) || url.size() == scheme.size()) {
        return bad_input("--url {:?}: expected an address such as http://127.0.0.1:8080", url);
    }
    const std::size_t slash = std::min(url.find('/', scheme.size()), url.size());
    const std::string authority = url.substr(scheme.size(), slash - scheme.size());
    const std::size_t colon = authority.ends_with(']') ? std::string::npos : authority.rfind(':');
    ServerUrl parts{authority, authority.substr(0, colon),
                    colon == std::string::npos ? "80" : authority.substr(colon + 1), url.substr(slash)};
    std::erase_if(parts.host, [](char letter) { return letter == '[' || letter == ']'; });
    if (!parts.folder.ends_with('/')) {
        parts.folder += '/';
    }
    return parts;
}

class ClientWebSocket final : public RemoteServer::Socket {
public:
    ClientWebSocket(asio::io_context& context, RemoteServer::Listener& listener)
        : stream_(context.get_executor()), listener_(listener) {
        stream_.binary(true);
        // The server is Lukao's own, so there is no cache on the way to be fooled by guessable masks.
        stream_.secure_prng(false);
    }

    void open(const asio::ip::tcp::endpoint& endpoint, const std::string& host, const std::string& target) {
        stream_.next_layer().async_connect(endpoint, [this, host, target](beast::error_code error) {
            if (error) {
                listener_.closed(error.message());
                return;
            }
            std::ignore = stream_.next_layer().set_option(asio::ip::tcp::no_delay(true), error);
            stream_.async_handshake(handshake_, host, target,
                                    [this](beast::error_code failed) { on_handshake(failed); });
        });
    }

    void send(std::vector<std::uint8_t> message) override {
        unsent_.push_back(std::move(message));
        if (unsent_.size() == 1) {
            write();
        }
    }

private:
    void on_handshake(beast::error_code error) {
        if (error) {
            listener_.closed(handshake_.body().empty() ? error.message() : handshake_.body());
            return;
        }
        listener_.opened(*this);
        read();
    }

    void read() {
        stream_.async_read(incoming_, [this](beast::error_code error, std::size_t size) {
            if (error) {
                const bool explained = !stream_.reason().reason.empty();
                listener_.closed(explained ? stream_.reason().reason.c_str() : error.message());
                return;
            }
            listener_.received({static_cast<const std::uint8_t*>(incoming_.cdata().data()), size});
            incoming_.clear();
            read();
        });
    }

    /// After a failure nothing more is written, and the read finds out why.
    void write() {
        stream_.async_write(asio::buffer(unsent_.front()),
                            [this](beast::error_code error, std::size_t /*size*/) {
                                if (error) {
                                    return;
                                }
                                unsent_.pop_front();
                                if (!unsent_.empty()) {
                                    write();
                                }
                            });
    }

    beast::websocket::stream<ClientSocket, false> stream_;
    RemoteServer::Listener& listener_;
    beast::websocket::response_type handshake_;
    beast::flat_buffer incoming_;
    std::deque<std::vector<std::uint8_t>> unsent_;
};

class BeastRemoteServer final : public RemoteServer {
public:
    /// Throws if the host has no address.
    explicit BeastRemoteServer(ServerUrl url)
        : url_(std::move(url)), endpoints_(asio::ip::tcp::resolver(context_).resolve(url_.host, url_.port)) {}

    Result<std::string> get(const std::string& path) override {
        return ask(http::verb::get, path, "");
    }

    Result<std::string> post(const std::string& path, const std::string& body) override {
        return ask(http::verb::post, path, body);
    }

    void open(const std::string& path, Listener& listener) override {
        sockets_.emplace_back(context_, listener).open(reached_, url_.authority, url_.folder + path);
    }

    void poll() override {
        context_.restart();
        context_.poll();
    }

private:
    Result<std::string> ask(http::verb method, const std::string& path, const std::string& body) {
        http::request<http::string_body> request(method, url_.folder + path, 11, body);
        request.set(http::field::host, url_.authority);
        request.prepare_payload();
        http::response_parser<http::string_body> answer;
        answer.body_limit(std::numeric_limits<std::uint64_t>::max());

        // Beast's time limit holds only for asynchronous calls, so each is run to its end in turn.
        asio::io_context context(1);
        beast::basic_stream<asio::ip::tcp, asio::io_context::executor_type> stream(context);
        beast::flat_buffer buffer;
        beast::error_code error;
        const auto note = [&error](beast::error_code outcome, const auto& /*detail*/) {
            error = error ? error : outcome;
        };
        stream.expires_after(answer_patience);
        stream.async_connect(endpoints_, note);
        context.run();
        if (!error) {
            reached_ = stream.socket().remote_endpoint(error);
            http::async_write(stream, request, note);
            http::async_read(stream, buffer, answer, note);
            context.restart();
            context.run();
        }
        if (error) {
            return failure("no server answers at {}: {}", url_.authority, error.message());
        }
        if (to_status_class(answer.get().result()) != http::status_class::successful) {
            return failure("{}{}{} answered {}: {:.200}", url_.authority, url_.folder, path,
                           answer.get().result_int(), answer.get().body());
        }
        return std::move(answer.get().body());
    }

    ServerUrl url_;
    asio::io_context context_{1};
    asio::ip::tcp::resolver::results_type endpoints_;
    asio::ip::tcp::endpoint reached_ = endpoints_.begin()->endpoint();
    std::deque<ClientWebSocket> sockets_;
};

}  // namespace

Result<std::unique_ptr<RemoteServer>> RemoteServer::at(const std::string& url) {
    const Result<ServerUrl> parts = parse_url(url);
    if (!parts) {
        return error_of(parts);
    }
    try {
        return std::make_unique<BeastRemoteServer>(*parts);
    } catch (const boost::system::system_error& error) {
        return bad_input("--url {:?}: {}", url, error.code().message());
    }
}

}  // namespace lukao
