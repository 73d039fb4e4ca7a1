#include "lukao/server/room_pass.h"

#include <utility>

#include "lukao/server/school/cookies.h"

namespace lukao {

RoomPass pass_for(Records& records, const std::optional<SignIn>& sign_in, const std::string& room) {
    const std::optional<SchoolClass> group =
        room == standing_room ? std::nullopt : records.classes.find(room);
    if (!sign_in) {
        deny_if(group || !records.accounts.guests_allowed(), signed_out_response());
        return {};
    }
    const Account& account = sign_in->account;
    const bool coach = group ? teaches(account, *group) : account.role == Role::administrator;
    deny_if(group && !coach && account.class_id != group->id,
            error_response(403, "wrong-class", "this room belongs to another class"));
    return {{account.id, account.name, coach}, group ? group->name : ""};
}

/// Lives as long as its one socket.
class PassWatch::Watched final : public SocketHost {
public:
    explicit Watched(std::shared_ptr<SocketHost> entrance) : entrance_(std::move(entrance)) {}

    Loop& loop() const override {
        return entrance_->loop();
    }

    std::size_t longest_message() const override {
        return entrance_->longest_message();
    }

    std::uint64_t opened(std::weak_ptr<Socket> socket) override {
        socket_ = socket;
        return entrance_->opened(std::move(socket));
    }

    void received(std::uint64_t socket, std::span<const std::uint8_t> message) override {
        entrance_->received(socket, message);
    }

    void closed(std::uint64_t socket) override {
        entrance_->closed(socket);
    }

    /// On the room's loop.
    void turn_out() const {
        if (const std::shared_ptr<Socket> socket = socket_.lock()) {
            socket->close(Socket::Farewell::refused, "signed-out");
        }
    }

private:
    std::shared_ptr<SocketHost> entrance_;
    std::weak_ptr<Socket> socket_;
};

PassWatch::PassWatch(RecordDesk& desk, Loop& loop, std::chrono::milliseconds period) : desk_(desk) {
    loop.repeat(period, [this] {
        check();
        return true;
    });
}

std::shared_ptr<SocketHost> PassWatch::watch(std::shared_ptr<SocketHost> entrance, const Call& call,
                                             const Visitor& visitor) {
    auto watched = std::make_shared<Watched>(std::move(entrance));
    const std::string token = call.sign_in ? session_token(call.request, SessionKind::own) : "";
    watched_[{call.id, token, visitor.coach}].push_back(watched);
    return watched;
}

bool PassWatch::still_holds(Records& records, const Admission& admission) {
    try {
        const std::optional<SignIn> sign_in =
            admission.token.empty() ? std::nullopt : records.sessions.find(admission.token);
        return sign_in.has_value() != admission.token.empty() &&
               pass_for(records, sign_in, admission.room).visitor.coach == admission.coach;
    } catch (const Denial&) {
        return false;
    }
}

void PassWatch::check() {
    std::vector<Admission> admissions;
    for (auto entry = watched_.begin(); entry != watched_.end();) {
        std::erase_if(entry->second, [](const std::weak_ptr<Watched>& each) { return each.expired(); });
        if (entry->second.empty()) {
            entry = watched_.erase(entry);
        } else {
            admissions.push_back(entry++->first);
        }
    }
    if (admissions.empty() || std::exchange(checking_, true)) {
        return;
    }
    const auto find_lapsed = [admissions = std::move(admissions)](Records& records) {
        std::vector<Admission> lapsed = admissions;
        try {
            std::erase_if(lapsed, [&](const Admission& each) { return still_holds(records, each); });
        } catch (const sql::Failure&) {
            // Driving goes on while the database is away.
            lapsed.clear();
        }
        return lapsed;
    };
    desk_.run(find_lapsed, [this](const std::vector<Admission>& lapsed) {
        checking_ = false;
        for (const Admission& admission : lapsed) {
            for (const std::weak_ptr<Watched>& entry : watched_[admission]) {
                if (std::shared_ptr<Watched> watched = entry.lock()) {
                    Loop& room_loop = watched->loop();
                    room_loop.post([watched = std::move(watched)] { watched->turn_out(); });
                }
            }
        }
    });
}

}  // namespace lukao
