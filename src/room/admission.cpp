#include <algorithm>
#include <utility>

#include "lukao/math/hash.h"
#include "lukao/protocol/identity.h"
#include "lukao/room/assignments.h"
#include "lukao/room/world.h"

// Who comes into a room and who leaves it: connections, seats and refusals.

namespace lukao {
namespace {

constexpr double seat_kept_s = 600.0;

}  // namespace

void Room::World::open(ConnectionId connection, Visitor visitor, sync::SimTime now) {
    peers_.emplace(connection, Peer(connection, std::move(visitor), now));
}

void Room::World::receive(ConnectionId connection, std::span<const std::uint8_t> bytes, sync::SimTime now) {
    const auto peer = peers_.find(connection);
    if (peer == peers_.end()) {
        return;
    }
    if (const std::optional<Refusal> refusal = handle(peer->second, bytes, now)) {
        refuse(connection, *refusal, now);
    }
}

std::optional<Refusal> Room::World::handle(Peer& peer, std::span<const std::uint8_t> bytes,
                                           sync::SimTime now) {
    if (!peer.hear(now)) {
        return Refusal{RefusalCode::too_many_messages, "the client sent messages faster than driving needs"};
    }
    const auto read = reader_.read(bytes);
    if (!read) {
        return read.error();
    }
    const wire::ClientMessage& message = **read;
    if (const auto* asked = std::get_if<sync::TimeRequest>(&message); asked && peer.has_joined()) {
        peer.answer(*asked, now);
        return std::nullopt;
    }
    if (peer.seat() != nullptr) {
        return peer.take(message, now, post_.gathered.figures);
    }
    if (peer.monitor() != nullptr) {
        return hear_console(peer, message, now);
    }
    if (const auto* hello = std::get_if<wire::Hello>(&message)) {
        return join(peer, *hello, now);
    }
    return Refusal{RefusalCode::malformed, "the first message must be a hello"};
}

std::optional<Refusal> Room::World::join(Peer& peer, const wire::Hello& hello, sync::SimTime now) {
    if (hello.content_revision != content_->revision) {
        return Refusal{RefusalCode::wrong_content,
                       fmt::format("the room runs content revision {}", content_->revision)};
    }
    if (hello.console) {
        return open_console(peer, now);
    }
    // On a shared computer, the next learner may come with the last one's token.
    const auto held = std::ranges::find_if(seats_, [&](const auto& seat) {
        return seat->identity().seat_token == hello.identity.seat_token &&
               seat->account() == peer.visitor().account;
    });
    if (held != seats_.end()) {
        unseat(**held, {RefusalCode::replaced, "the same seat token joined on another connection"}, now);
        serve(**held, now);
        peer.sit(**held);
        return std::nullopt;
    }
    return seat_newcomer(peer, hello.identity, now);
}

std::optional<Refusal> Room::World::seat_newcomer(Peer& peer, Identity identity, sync::SimTime now) {
    const Visitor& visitor = peer.visitor();
    const bool guest = visitor.account.empty();
    const Result<std::string> name = guest ? tidy_name(identity.name) : visitor.name;
    if (!name) {
        return Refusal{RefusalCode::bad_name, name.error().message};
    }
    if (!is_secret(identity.seat_token) || !is_secret(identity.driver_key)) {
        return Refusal{RefusalCode::bad_secret,
                       "the driver key and the seat token must each be 16 to 64 letters, digits, - and _"};
    }
    identity.name = *name;
    identity.bot = identity.bot && guest;
    if (is_barred(visitor, identity)) {
        return Refusal{RefusalCode::removed, "a coach has removed this driver"};
    }
    if (!make_room_for(identity, now)) {
        return Refusal{RefusalCode::room_full, fmt::format("all {} seats are taken", settings().capacity)};
    }
    Hash mark;
    mark.add(opened_.s + now.s);
    Seat& seat = *seats_.emplace_back(std::make_unique<Seat>(*content_, settings(), ++last_driver_,
                                                             mark.value(), identity, visitor.account, now));
    seat.assign(free_drive(desk(), seat, identity.licence_class, Subject::yard), now);
    peer.sit(seat);
    return std::nullopt;
}

bool Room::World::make_room_for(const Identity& newcomer, sync::SimTime now) {
    if (std::ssize(seats_) < settings().capacity) {
        return true;
    }
    if (newcomer.bot) {
        return false;
    }
    // A bot goes first, since it loses nothing; then whoever has been gone longest.
    Seat& seat = **std::ranges::min_element(seats_, {}, [&](const auto& each) {
        return std::pair(!each->identity().bot, each->left_at.value_or(now + 1.0));
    });
    if (!seat.identity().bot && !seat.left_at) {
        return false;
    }
    unseat(seat, {RefusalCode::room_full, "a person needed the seat"}, now);
    free_seat(seat, now);
    return true;
}

void Room::World::close(ConnectionId connection, sync::SimTime now) {
    const auto peer = peers_.extract(connection);
    if (peer && peer.mapped().seat() != nullptr) {
        peer.mapped().seat()->left_at = now;
    }
}

void Room::World::refuse(ConnectionId connection, const Refusal& reason, sync::SimTime now) {
    post_.send(connection, reason);
    post_.gathered.closings.push_back({connection, reason});
    close(connection, now);
}

/// Null if the seat has no connection.
const Peer* Room::World::peer_of(const Seat& seat) const {
    const auto peer =
        std::ranges::find_if(peers_, [&](const auto& each) { return each.second.seat() == &seat; });
    return peer == peers_.end() ? nullptr : &peer->second;
}

/// Closes the seat's connection, if it has one.
void Room::World::unseat(Seat& seat, const Refusal& reason, sync::SimTime now) {
    if (const Peer* peer = peer_of(seat)) {
        refuse(peer->connection(), reason, now);
    }
}

void Room::World::free_seat(Seat& seat, sync::SimTime now) {
    serve(seat, now);
    end_attempt(seat);
    scene_.remove(seat.id());
    seats_.erase(std::ranges::find(seats_, seat.id(), &Seat::id));
}

void Room::World::expire(sync::SimTime now) {
    for (auto next = peers_.begin(); next != peers_.end();) {
        const auto& [connection, peer] = *next++;
        if (peer.timed_out(now)) {
            refuse(connection, {RefusalCode::timed_out, "the client stopped sending"}, now);
        }
    }
    for (std::size_t index = seats_.size(); index-- > 0;) {
        Seat& seat = *seats_[index];
        if (seat.left_at && (seat.identity().bot || now - *seat.left_at > seat_kept_s)) {
            free_seat(seat, now);
        }
    }
}

RoomOutput& Room::World::shut_down(sync::SimTime now) {
    for (const auto& seat : seats_) {
        serve(*seat, now);
        end_attempt(*seat);
    }
    publish(now);
    while (!peers_.empty()) {
        refuse(peers_.begin()->first, {RefusalCode::room_closed, "the room was shut down"}, now);
    }
    while (!seats_.empty()) {
        free_seat(*seats_.back(), now);
    }
    return post_.hand_over();
}

}  // namespace lukao
