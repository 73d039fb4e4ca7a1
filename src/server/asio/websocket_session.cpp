#include <optional>

#include <boost/beast/websocket.hpp>

#include "lukao/server/asio/beast.h"
#include "lukao/server/log.h"
#include "lukao/server/outbox.h"

namespace lukao {
namespace {

namespace websocket = beast::websocket;

/// A peer that is silent for this long is pinged, and then has as long again to answer. Browsers do so even
/// for a hidden tab.
constexpr std::chrono::seconds silence_patience{20};
/// For the last messages and the closing handshake.
constexpr std::chrono::seconds closing_patience{3};
/// A state's memory is used again, and a score sheet's is not worth keeping.
constexpr std::size_t longest_kept_buffer = 4096;

class WebSocketSession final : public Socket, public std::enable_shared_from_this<WebSocketSession> {
public:
    WebSocketSession(StreamSocket socket, Caller caller, std::shared_ptr<SocketHost> host)
        : stream_(std::move(socket)),
          caller_(std::move(caller)),
          host_(std::move(host)),
          deadline_(host_->loop().context()) {
        limit_unsent_bytes(stream_.next_layer().native_handle());
        // Beast's own watch for silence would set a timer afresh for every message.
        stream_.set_option(
            websocket::stream_base::timeout{handshake_patience, websocket::stream_base::none(), false});
        stream_.control_callback([this](websocket::frame_type, beast::string_view) { silent_spells_ = 0; });
        stream_.read_message_max(host_->longest_message());
        stream_.auto_fragment(false);
        stream_.binary(true);
    }

    void accept(const BeastRequest& request) {
        stream_.async_accept(request,
                             beast::bind_front_handler(&WebSocketSession::on_accept, shared_from_this()));
    }

    void send(std::span<const std::uint8_t> message, bool replaceable) override {
        if (farewell_ || !stream_.next_layer().is_open()) {
            return;
        }
        if (!writing_) {
            outgoing_.assign(message.begin(), message.end());
            write();
        } else if (!outbox_.push({message.begin(), message.end()}, replaceable)) {
            log(Severity::warning, "dropped a connection that had stopped reading");
            drop();
        }
    }

    void close(Farewell farewell, std::string_view reason) override {
        if (farewell_) {
            return;
        }
        farewell_.emplace(static_cast<websocket::close_code>(farewell),
                          beast::string_view(reason.data(), reason.size()));
        after(closing_patience, &WebSocketSession::drop);
        write_next();
    }

private:
    /// Takes the place of whatever was to happen before.
    void after(std::chrono::seconds delay, void (WebSocketSession::*action)()) {
        deadline_.expires_after(delay);
        deadline_.async_wait([session = weak_from_this(), action](beast::error_code cancelled) {
            if (const auto self = session.lock(); self && !cancelled) {
                (*self.*action)();
            }
        });
    }

    void watch_for_silence() {
        if (farewell_) {
            return;
        }
        if (silent_spells_ == 2) {
            drop();
            return;
        }
        if (silent_spells_++ == 1 && !std::exchange(pinging_, true)) {
            stream_.async_ping({},
                               [self = shared_from_this()](beast::error_code) { self->pinging_ = false; });
        }
        after(silence_patience, &WebSocketSession::watch_for_silence);
    }

    void on_accept(beast::error_code error) {
        if (!error) {
            number_ = host_->opened(weak_from_this());
            watch_for_silence();
            read();
        }
    }

    void read() {
        stream_.async_read(incoming_,
                           beast::bind_front_handler(&WebSocketSession::on_read, shared_from_this()));
    }

    /// However a connection ends, its read fails, so this is the one place that tells the host.
    void on_read(beast::error_code error, std::size_t size) {
        if (error) {
            if (error == websocket::condition::protocol_violation ||
                error == websocket::error::message_too_big) {
                log(Severity::warning, "closed a connection", {{"cause", error.message()}});
            }
            drop();
            host_->closed(number_);
            return;
        }
        silent_spells_ = 0;
        host_->received(number_, {static_cast<const std::uint8_t*>(incoming_.cdata().data()), size});
        incoming_.clear();
        read();
    }

    void write() {
        writing_ = true;
        stream_.async_write(asio::buffer(outgoing_),
                            beast::bind_front_handler(&WebSocketSession::on_write, shared_from_this()));
    }

    void write_next() {
        if (writing_) {
            return;
        }
        if (std::optional<Outbox::Message> message = outbox_.pop()) {
            outgoing_ = std::move(*message);
            write();
        } else if (farewell_) {
            writing_ = true;
            stream_.async_close(*farewell_, [self = shared_from_this()](beast::error_code) { self->drop(); });
        }
    }

    /// After a failure nothing more is written, and the read finds out why.
    void on_write(beast::error_code error, std::size_t /*bytes*/) {
        if (outgoing_.capacity() > longest_kept_buffer) {
            outgoing_ = Outbox::Message();
        }
        if (!error) {
            writing_ = false;
            write_next();
        }
    }

    void drop() {
        beast::close_socket(stream_.next_layer());
    }

    /// No compression: the messages are packed already.
    websocket::stream<StreamSocket, false> stream_;
    Caller caller_;
    std::shared_ptr<SocketHost> host_;
    std::uint64_t number_ = 0;
    beast::flat_buffer incoming_;
    Outbox outbox_;
    Outbox::Message outgoing_;
    bool writing_ = false;
    bool pinging_ = false;
    int silent_spells_ = 0;
    std::optional<websocket::close_reason> farewell_;
    asio::steady_timer deadline_;
};

}  // namespace

void start_websocket(StreamSocket socket, Caller caller, BeastRequest request,
                     const std::shared_ptr<SocketHost>& host) {
    beast::error_code error;
    const auto protocol = socket.local_endpoint(error).protocol();
    if (error) {
        return;
    }
    StreamSocket moved(host->loop().context(), protocol, socket.release());
    host->loop().post(
        [session = std::make_shared<WebSocketSession>(std::move(moved), std::move(caller), host),
         request = std::move(request)] { session->accept(request); });
}

}  // namespace lukao
