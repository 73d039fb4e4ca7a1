#pragma once

#include <cmath>
#include <deque>
#include <optional>
#include <utility>

#include "lukao/protocol/session.h"
#include "lukao/sync/time.h"

namespace lukao {

/// Holds messages back, in order, for a delay that may change while they wait.
class DelayLine {
public:
    void push(Bytes bytes, sync::MachineTime now) {
        messages_.push_back({now, std::move(bytes)});
    }

    /// The oldest message, if it has waited for `delay_s`.
    std::optional<Bytes> pop(sync::MachineTime now, double delay_s) {
        // A clock that has been set back must not hold a message for ever.
        if (messages_.empty() || std::abs(now - messages_.front().entered) < delay_s) {
            return std::nullopt;
        }
        Bytes bytes = std::move(messages_.front().bytes);
        messages_.pop_front();
        return bytes;
    }

    void clear() {
        messages_.clear();
    }

private:
    struct Message {
        sync::MachineTime entered;
        Bytes bytes;
    };

    std::deque<Message> messages_;
};

}  // namespace lukao
