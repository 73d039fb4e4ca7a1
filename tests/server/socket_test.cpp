#include <gmock/gmock.h>

#include <atomic>

#include "lukao/server/listener.h"
#include "server/learners.h"
#include "store/fixtures.h"

namespace lukao {
namespace {

constexpr int burst_messages = 20'000;

/// Sends each socket 20 MB, one numbered message in each job.
class BurstingHost final : public SocketHost {
public:
    BurstingHost(Loop& loop, bool replaceable) : loop_(loop), replaceable_(replaceable) {}

    Loop& loop() const override {
        return loop_;
    }

    std::size_t longest_message() const override {
        return 1;
    }

    std::uint64_t opened(std::weak_ptr<Socket> socket) override {
        loop_.repeat({}, [this, socket = std::move(socket)] { return send_next(socket.lock()); });
        return 1;
    }

    void received(std::uint64_t /*socket*/, std::span<const std::uint8_t> /*message*/) override {}

    void closed(std::uint64_t /*socket*/) override {
        hung_up = true;
    }

    std::atomic<int> sent = 0;
    std::atomic<bool> hung_up = false;

private:
    bool send_next(const std::shared_ptr<Socket>& socket) {
        if (!socket) {
            return false;
        }
        const std::string text = fmt::format("{:<1000}", sent + 1);
        socket->send(std::vector<std::uint8_t>(text.begin(), text.end()), replaceable_);
        return ++sent < burst_messages;
    }

    Loop& loop_;
    bool replaceable_;
};

class SlowReader : public testing::Test {
protected:
    ~SlowReader() override {
        loop.stop();
    }

    std::shared_ptr<BurstingHost> serve(bool replaceable) {
        auto host = std::make_shared<BurstingHost>(loop, replaceable);
        listener->serve(
            [host](const HttpRequest&, const Respond& respond) { respond({.socket_host = host}); },
            std::make_shared<Gate>(GateLimits()));
        return host;
    }

    Loop loop;
    std::unique_ptr<Listener> listener = must(Listener::bind(loop, "localhost", 0));
};

TEST_F(SlowReader, SkipsStaleStatesAndGetsTheNewest) {
    const auto host = serve(true);
    WebSocket socket(listener->port(), "any");
    wait_until([&] { return host->sent == burst_messages; });

    std::vector<int> numbers{0};
    wait_until([&] {
        for (const std::string& message : socket.take_messages()) {
            numbers.push_back(std::stoi(message));
        }
        return numbers.back() == burst_messages;
    });
    EXPECT_TRUE(std::ranges::is_sorted(numbers));
    // What does arrive is what the reader's own kernel had taken.
    EXPECT_LT(numbers.size(), burst_messages / 10);
    EXPECT_FALSE(host->hung_up);
}

TEST_F(SlowReader, IsDroppedWhenTooMuchThatMattersIsWaiting) {
    const auto host = serve(false);
    const WebSocket socket(listener->port(), "any");
    wait_until([&] { return host->hung_up || host->sent == burst_messages; });
    EXPECT_TRUE(host->hung_up);
}

}  // namespace
}  // namespace lukao
