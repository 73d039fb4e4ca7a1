#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace lukao {

/// The messages that a connection has yet to start sending.
class Outbox {
public:
    using Message = std::vector<std::uint8_t>;

    /// Room for many score sheets, which are the longest messages.
    static constexpr std::size_t most_bytes = std::size_t{4} << 20U;

    /// A replaceable message drops the one that is waiting, if any, and joins at the back. Returns false,
    /// and adds nothing, if the reader has fallen more than `most_bytes` behind.
    bool push(Message message, bool replaceable);
    std::optional<Message> pop();

private:
    struct Entry {
        Message message;
        bool replaceable = false;
    };

    std::deque<Entry> entries_;
    std::size_t bytes_ = 0;
};

}  // namespace lukao
