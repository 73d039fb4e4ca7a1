#include "lukao/server/cluster.h"

#include <algorithm>

#include "lukao/server/log.h"

namespace lukao {
namespace {

constexpr std::chrono::milliseconds claim_interval{250};

HttpResponse pass_to(const RoomHost& host, std::function<void()> unreachable) {
    return {.forwarding = Forwarding{{host.address, host.port}, std::move(unreachable)}};
}

}  // namespace

Cluster::Cluster(RoomDirectory directory, Loop& loop, OpenRooms& rooms)
    : loop_(loop), rooms_(rooms), directory_(std::move(directory)) {
    loop_.repeat(RoomDirectory::renewal_interval, [this] {
        renew_leases();
        return true;
    });
}

void Cluster::join(const Admitted& call, const std::function<void()>& here) {
    // A driver whose server has died is kept waiting until its lease lapses, which beats trying again later.
    join_by(std::chrono::steady_clock::now() + (2 * RoomDirectory::lease), call, here);
}

void Cluster::join_by(Deadline deadline, const Admitted& call, const std::function<void()>& here) {
    if (std::chrono::steady_clock::now() > deadline) {
        log(Severity::error, "the server that runs a room cannot be reached; check --advertise",
            {{"room", call.id}});
        call.respond(
            error_response(503, "room-unreachable", "the server that runs this room does not answer"));
        return;
    }
    const auto try_again = [=, this] {
        loop_.after(claim_interval, [=, this] { join_by(deadline, call, here); });
    };
    const auto claim = [room = call.id](RoomDirectory& directory) {
        return directory.claim({room});
    };
    directory_.ask(loop_, claim, [=](const Result<RoomDirectory::Hosts>& others) {
        if (!others) {
            call.respond(error_response(others.error()));
        } else if (others->empty()) {
            here();
        } else if (call.request.forwarded) {
            // Passing it on again could go round for ever, as when this server has replaced one at its
            // address.
            try_again();
        } else {
            call.respond(pass_to(others->begin()->second, try_again));
        }
    });
}

void Cluster::look_in(const Admitted& call, const std::function<void()>& here) {
    const auto find = [room = call.id](RoomDirectory& directory) {
        return directory.held_by_others({room});
    };
    directory_.ask(loop_, find, [=](const Result<RoomDirectory::Hosts>& others) {
        if (others && !others->empty() && !call.request.forwarded) {
            call.respond(pass_to(others->begin()->second, here));
        } else {
            here();
        }
    });
}

void Cluster::renew_leases() {
    if (std::exchange(renewing_, true)) {
        return;
    }
    std::vector<std::string> open = rooms_.ids();
    std::vector<std::string> closed;
    std::ranges::set_difference(held_, open, std::back_inserter(closed));
    held_ = open;
    const auto renew = [open = std::move(open), closed = std::move(closed)](RoomDirectory& directory) {
        return directory.release(closed).and_then([&] { return directory.renew(open); });
    };
    // While the database is away, no other server can take a room either, so they run on.
    directory_.ask(loop_, renew, [this](const Result<RoomDirectory::Hosts>& lost) {
        renewing_ = false;
        give_up(lost.value_or(RoomDirectory::Hosts()));
    });
}

/// This server was cut off or frozen, and others have opened these rooms since. Their drivers follow.
void Cluster::give_up(const RoomDirectory::Hosts& lost) {
    for (const auto& [room, host] : lost) {
        log(Severity::warning, "another server has taken over a room",
            {{"room", room}, {"server", host.address}});
        rooms_.close(room);
    }
}

void Cluster::leave() {
    directory_.ask(
        loop_, [this](RoomDirectory& directory) { return directory.release(held_); }, [](const Result<>&) {});
    directory_.finish();
}

}  // namespace lukao
