#include "lukao/protocol/messages.h"

#include <fmt/core.h>

#include "lukao/protocol/layout.h"

namespace lukao::wire {
namespace {

template <class Message>
void write_message(const Message& message, Bytes& bytes) {
    bytes.clear();
    sync::BitWriter writer(bytes);
    // A writer only ever reads the fields that it is shown.
    Layout(writer).describe(const_cast<Message&>(message));
    if (!writer.ok()) {
        bytes.clear();
    }
}

}  // namespace

Bytes encode(const ClientMessage& message) {
    Bytes bytes;
    write_message(message, bytes);
    return bytes;
}

Bytes encode(const RoomMessage& message) {
    Bytes bytes;
    write_message(message, bytes);
    return bytes;
}

void encode(const RoomMessage& message, Bytes& bytes) {
    write_message(message, bytes);
}

tl::expected<const ClientMessage*, Refusal> ClientMessageReader::read(std::span<const std::uint8_t> bytes) {
    sync::BitReader first_field(bytes);
    ClientMessage& message = Layout(first_field).describe_index(0) == inputs_.index() ? inputs_ : other_;
    sync::BitReader reader(bytes);
    Layout layout(reader);
    layout.describe(message);
    if (layout.spoken_version() != version) {
        return tl::make_unexpected(Refusal{
            RefusalCode::wrong_version,
            fmt::format("the client speaks protocol {}, and the room {}", layout.spoken_version(), version)});
    }
    if (!reader.finished() || bytes.size() > longest_client_message) {
        return tl::make_unexpected(
            Refusal{RefusalCode::malformed,
                    fmt::format("{} bytes are not a message of protocol {}", bytes.size(), version)});
    }
    return &message;
}

tl::expected<ClientMessage, Refusal> decode_client_message(std::span<const std::uint8_t> bytes) {
    ClientMessageReader reader;
    return reader.read(bytes).map([](const ClientMessage* message) { return *message; });
}

std::optional<RoomMessage> decode_room_message(std::span<const std::uint8_t> bytes) {
    sync::BitReader reader(bytes);
    RoomMessage message;
    Layout(reader).describe(message);
    return reader.finished() ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace lukao::wire
