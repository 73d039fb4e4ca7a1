#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lukao/client/client.h"
#include "server/wire.h"
#include "support/wait_until.h"

namespace lukao {

const std::shared_ptr<const Content>& builtin_content();

/// Moving with the seat belt undone is the quickest way to fail. Fidgeting makes a long recording soon.
enum class Conduct : std::uint8_t { waiting, fidgeting, creeping, creeping_unbelted };

/// A real client on a real socket.
struct Learner {
    Identity identity;
    Client client;
    std::vector<std::string> headers;  ///< For its socket, such as a cookie.
    std::optional<WebSocket> socket;
    Conduct conduct = Conduct::waiting;
    int ticks = 0;
    std::vector<Announcement> heard;
    std::vector<AttemptEnded> ended;
    std::vector<AttemptSaved> saved;

    Learner(const std::string& name, bool bot);

    void connect(std::uint16_t port, const std::string& room);
    void run_frame();
    /// The header that asks for this learner's records.
    std::string authorization() const;
};

/// Learners that run together, in real time.
class Learners {
public:
    /// Returns once the learner has a seat.
    Learner& join(std::uint16_t port, const std::string& name, const std::string& room = "main",
                  bool bot = false);
    Learner& join_signed_in(std::uint16_t port, const std::string& cookie, const std::string& room);
    void run_until(const std::function<bool()>& done,
                   std::source_location caller = std::source_location::current());
    /// Returns once the room has seen the car enter the item.
    void begin_an_item(Learner& learner);
    /// Returns once the attempt has ended, which may be before it is stored.
    void fail_an_item(Learner& learner);
    /// The same, and then waits to hear what became of the record.
    AttemptSaved fail_an_item_and_wait(Learner& learner);

private:
    std::deque<Learner> learners_;
};

}  // namespace lukao
