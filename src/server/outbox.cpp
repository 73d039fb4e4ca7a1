#include "lukao/server/outbox.h"

#include <algorithm>

namespace lukao {

bool Outbox::push(Message message, bool replaceable) {
    if (replaceable) {
        // The last state is near the back, however long the queue.
        const auto stale = std::find_if(entries_.rbegin(), entries_.rend(),
                                        [](const Entry& entry) { return entry.replaceable; });
        if (stale != entries_.rend()) {
            bytes_ -= stale->message.size();
            entries_.erase(std::next(stale).base());
        }
    }
    if (bytes_ + message.size() > most_bytes) {
        return false;
    }
    bytes_ += message.size();
    entries_.push_back({std::move(message), replaceable});
    return true;
}

std::optional<Outbox::Message> Outbox::pop() {
    if (entries_.empty()) {
        return std::nullopt;
    }
    Message message = std::move(entries_.front().message);
    entries_.pop_front();
    bytes_ -= message.size();
    return message;
}

}  // namespace lukao
