#pragma once

#include <netinet/tcp.h>

#include <array>

#include "lukao/server/asio/beast.h"

namespace lukao {

/// Copies bytes both ways between a client's stream and a socket, until either ends.
template <class ClientStream>
class Relay : public std::enable_shared_from_this<Relay<ClientStream>> {
public:
    Relay(ClientStream client, StreamSocket far, std::shared_ptr<Gate::Pass> pass)
        : client_(std::move(client)),
          far_(std::move(far)),
          pass_(std::move(pass)),
          deadline_(far_.get_executor()) {}

    void start() {
        // Whoever is at the far end cannot tell that the client has stopped reading, so the kernel must.
        constexpr int patience_ms = 60'000;
        const int descriptor = client_.lowest_layer().native_handle();
        setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &patience_ms, sizeof(patience_ms));
        limit_unsent_bytes(descriptor);
        copy(client_, far_, upward_);
        copy(far_, client_, downward_);
    }

private:
    using Chunk = std::array<char, 4096>;

    template <class From, class To>
    void copy(From& from, To& to, Chunk& chunk) {
        const auto next = [&, self = this->shared_from_this()](beast::error_code error,
                                                               std::size_t /*bytes*/) {
            if (error) {
                self->wind_up(to.lowest_layer().native_handle());
            } else {
                self->copy(from, to, chunk);
            }
        };
        from.async_read_some(asio::buffer(chunk), [&, next](beast::error_code error, std::size_t bytes) {
            if (error) {
                next(error, bytes);
            } else {
                asio::async_write(to, asio::buffer(chunk, bytes), next);
            }
        });
    }

    /// Passes on the end of one direction, and gives the other a moment to end too.
    void wind_up(int descriptor) {
        shutdown(descriptor, SHUT_WR);
        deadline_.expires_after(std::chrono::seconds(5));
        deadline_.async_wait([relay = this->weak_from_this()](beast::error_code cancelled) {
            if (const auto self = relay.lock(); self && !cancelled) {
                beast::error_code ignored;
                self->client_.lowest_layer().close(ignored);
                self->far_.close(ignored);
            }
        });
    }

    ClientStream client_;
    StreamSocket far_;
    std::shared_ptr<Gate::Pass> pass_;
    asio::steady_timer deadline_;
    Chunk upward_{};
    Chunk downward_{};
};

}  // namespace lukao
