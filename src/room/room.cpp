#include "lukao/room/room.h"

#include "lukao/room/world.h"

namespace lukao {

Room::Room(std::shared_ptr<const Content> content, const RoomSettings& settings, double now_s)
    : world_(std::make_unique<World>(std::move(content), settings, sync::MachineTime{now_s})) {}

Room::Room(Room&&) noexcept = default;
Room& Room::operator=(Room&&) noexcept = default;
Room::~Room() = default;

void Room::open(ConnectionId connection, double now_s, Visitor visitor) {
    world_->open(connection, std::move(visitor), world_->time_at({now_s}));
}

void Room::receive(ConnectionId connection, std::span<const std::uint8_t> message, double now_s) {
    world_->receive(connection, message, world_->time_at({now_s}));
}

void Room::close(ConnectionId connection, double now_s) {
    world_->close(connection, world_->time_at({now_s}));
}

RoomOutput& Room::advance(double now_s) {
    return world_->advance(world_->time_at({now_s}));
}

void Room::wind_down() {
    world_->wind_down();
}

RoomOutput& Room::shut_down(double now_s) {
    return world_->shut_down(world_->time_at({now_s}));
}

std::vector<RecordedPiece> Room::take_recorded_pieces() {
    return world_->take_recorded_pieces();
}

void Room::report_saved(std::uint32_t serial, const Result<std::string>& id) {
    world_->report_saved(serial, id);
}

const RoomSettings& Room::settings() const {
    return world_->settings();
}

const std::vector<RosterEntry>& Room::roster() const {
    return world_->roster();
}

bool Room::examining() const {
    return world_->examining();
}

bool Room::has_console() const {
    return world_->has_console();
}

bool Room::empty() const {
    return world_->empty();
}

}  // namespace lukao
