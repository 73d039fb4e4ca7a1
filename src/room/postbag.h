#pragma once

#include <vector>

#include "lukao/protocol/messages.h"
#include "lukao/room/room.h"

namespace lukao {

/// A room's output as it is gathered. It uses the memory of earlier outputs again, and so stops allocating.
class Postbag {
public:
    void send(ConnectionId connection, const wire::RoomMessage& message);
    /// For a message that many are sent.
    void send(ConnectionId connection, const Bytes& encoded);

    /// What has been gathered since the last call. It is valid until the next.
    RoomOutput& hand_over();

    RoomOutput gathered;

private:
    Outgoing& add(ConnectionId connection);

    RoomOutput handed_over_;
    std::vector<Bytes> spare_;
};

}  // namespace lukao
