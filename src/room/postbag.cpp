#include "lukao/room/postbag.h"

#include <utility>

namespace lukao {
namespace {

/// Enough for nearly every state.
constexpr std::size_t usual_message_bytes = 512;
/// The memory of a score sheet is not worth keeping.
constexpr std::size_t longest_spare_bytes = 4096;

}  // namespace

Outgoing& Postbag::add(ConnectionId connection) {
    Outgoing& outgoing = gathered.messages.emplace_back(Outgoing{connection});
    if (!spare_.empty()) {
        outgoing.bytes = std::move(spare_.back());
        spare_.pop_back();
    }
    outgoing.bytes.reserve(usual_message_bytes);
    return outgoing;
}

void Postbag::send(ConnectionId connection, const wire::RoomMessage& message) {
    Outgoing& outgoing = add(connection);
    wire::encode(message, outgoing.bytes);
    outgoing.replaceable =
        std::holds_alternative<wire::State>(message) || std::holds_alternative<wire::Overview>(message);
}

void Postbag::send(ConnectionId connection, const Bytes& encoded) {
    add(connection).bytes = encoded;
}

RoomOutput& Postbag::hand_over() {
    for (Outgoing& sent : handed_over_.messages) {
        if (sent.bytes.capacity() > 0 && sent.bytes.capacity() <= longest_spare_bytes) {
            spare_.push_back(std::move(sent.bytes));
        }
    }
    handed_over_.messages.clear();
    handed_over_.closings.clear();
    handed_over_.attempts.clear();
    handed_over_.figures.corrections = 0;
    handed_over_.figures.input_waits_s.clear();
    handed_over_.figures.clock_errors_s.clear();
    std::swap(gathered, handed_over_);
    return handed_over_;
}

}  // namespace lukao
