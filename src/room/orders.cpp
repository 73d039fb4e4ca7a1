#include <algorithm>

#include "lukao/protocol/identity.h"
#include "lukao/room/world.h"

// What a coach's console may ask of a room. Only a visitor whom the host calls a coach is given a console.
// What learners are told here is also in content/room/phrases.json, which gives it voice clips.

namespace lukao {
namespace {

constexpr std::ptrdiff_t most_consoles = 8;
/// Beyond this, whoever was removed first may come back.
constexpr std::size_t most_removed = 256;

wire::Request request_for(const order::Place& place) {
    using Kind = wire::Request::Kind;
    const Kind attempt = place.mode == Mode::test ? Kind::start_test : Kind::practise;
    return {
        .kind = place.mode == Mode::free ? Kind::drive_freely : attempt,
        .item = place.item,
        .subject = place.subject,
    };
}

Text announcement_of(const order::Place& place) {
    if (place.mode == Mode::practice) {
        const Text item = title_of(place.item);
        return {"教练安排你练习：" + item.zh, "Your coach has set you to practise: " + item.en};
    }
    return place.mode == Mode::test ? Text{"教练开始了模拟考试", "Your coach has started a mock test"}
                                    : Text{"教练安排你自由驾驶", "Your coach has set you to drive freely"};
}

}  // namespace

std::optional<Refusal> Room::World::open_console(Peer& peer, sync::SimTime now) {
    if (!peer.visitor().coach) {
        return Refusal{RefusalCode::not_a_coach, "only this room's coach may open a console"};
    }
    if (std::ranges::count_if(peers_, [](auto& each) { return each.second.monitor() != nullptr; }) >=
        most_consoles) {
        return Refusal{RefusalCode::room_full, fmt::format("{} consoles are open already", most_consoles)};
    }
    peer.open_monitor(now);
    return std::nullopt;
}

std::optional<Refusal> Room::World::hear_console(Peer& peer, const wire::ClientMessage& message,
                                                 sync::SimTime now) {
    Monitor& monitor = *peer.monitor();
    if (const auto* order = std::get_if<Order>(&message)) {
        const Command command{monitor, order->to, now};
        const int reached = std::visit([&](const auto& what) { return obey(what, command); }, order->what);
        post_.send(peer.connection(), OrderDone{reached});
    } else if (const auto* seen = std::get_if<wire::Seen>(&message)) {
        if (!monitor.acknowledge(seen->overviews)) {
            return Refusal{RefusalCode::malformed, "the console acknowledges something that was never sent"};
        }
    } else {
        return Refusal{RefusalCode::malformed, "a console has no car to drive"};
    }
    return std::nullopt;
}

/// Counts the addressees for whom `act` returns true.
template <class Act>
int Room::World::for_addressees(const Command& command, Act act) {
    int reached = 0;
    for (const auto& seat : seats_) {
        if (command.to == everybody ? !seat->identity().bot : seat->id() == command.to) {
            // Whatever was driven before the order is judged before it.
            serve(*seat, command.now);
            reached += act(*seat) ? 1 : 0;
        }
    }
    return reached;
}

int Room::World::obey(const order::Ride& /*ride*/, const Command& command) {
    command.from.ride_with(command.to);
    return static_cast<int>(std::ranges::count(seats_, command.to, &Seat::id));
}

int Room::World::obey(const order::Say& say, const Command& command) {
    const Result<std::string> zh = tidy_message(say.text.zh);
    const Result<std::string> en = tidy_message(say.text.en);
    if (!zh || !en) {
        return 0;
    }
    return for_addressees(command, [&](Seat& seat) {
        seat.tell(CoachNote{CoachNote::Kind::said, {*zh, *en}});
        return !seat.left_at;
    });
}

int Room::World::obey(const CoachVoice& voice, const Command& command) {
    if (!command.from.may_talk(voice.samples.size(), command.now)) {
        return 0;
    }
    return for_addressees(command, [&](const Seat& seat) {
        const Peer* peer = peer_of(seat);
        const bool listening = peer != nullptr && peer->can_hear_voice(command.now);
        if (listening) {
            post_.send(peer->connection(), voice);
        }
        return listening;
    });
}

int Room::World::obey(const order::Brake& /*brake*/, const Command& command) {
    return for_addressees(command, [&](Seat& seat) {
        seat.brake(command.now);
        seat.tell(CoachNote{CoachNote::Kind::braked, {"教练踩了副刹车", "Your coach has braked"}});
        return true;
    });
}

int Room::World::obey(const order::Place& place, const Command& command) {
    return for_addressees(command, [&](Seat& seat) {
        if (seat.left_at) {
            return false;
        }
        ++seat.orders_handled;
        const bool placed = grant(seat, request_for(place), command.now);
        if (placed) {
            seat.tell(CoachNote{CoachNote::Kind::placed, announcement_of(place)});
        }
        return placed;
    });
}

/// Each seat takes up the new conditions in `serve`, once it has no attempt under way.
int Room::World::obey(const order::SetScene& scene, const Command& command) {
    lesson_.settings.set(scene.conditions);
    lesson_.settings.density = std::clamp(scene.density, 0.0, 1.0);
    traffic_.set_density(lesson_.settings.density);
    return for_addressees({command.from, everybody, command.now},
                          [](const Seat& seat) { return !seat.recorded(); });
}

int Room::World::obey(const order::Remove& /*remove*/, const Command& command) {
    const auto found = std::ranges::find(seats_, command.to, &Seat::id);
    if (found == seats_.end()) {
        return 0;
    }
    Seat& seat = **found;
    if (lesson_.removed.size() == most_removed) {
        readmit(lesson_.removed.front().id);
    }
    lesson_.removed.push_back({seat.id(), seat.identity().name});
    barred_[seat.id()] = {seat.account(), seat.identity().driver_key, seat.identity().name};
    unseat(seat, {RefusalCode::removed, fmt::format("a coach removed {}", seat.identity().name)},
           command.now);
    free_seat(seat, command.now);
    return 1;
}

int Room::World::obey(const order::Readmit& /*readmit*/, const Command& command) {
    return readmit(command.to);
}

int Room::World::readmit(DriverId driver) {
    std::erase_if(lesson_.removed, [&](const RemovedDriver& removed) { return removed.id == driver; });
    return static_cast<int>(barred_.erase(driver));
}

/// A guest can make up another key and another name, so this only stops one who simply tries again.
bool Room::World::is_barred(const Visitor& visitor, const Identity& identity) const {
    return !visitor.coach && std::ranges::any_of(barred_, [&](const auto& entry) {
        const Barred& barred = entry.second;
        return visitor.account.empty()
                   ? barred.driver_key == identity.driver_key || barred.name == identity.name
                   : barred.account == visitor.account;
    });
}

}  // namespace lukao
