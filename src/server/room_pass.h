#pragma once

#include <chrono>
#include <compare>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lukao/room/visitor.h"
#include "lukao/server/record_desk.h"

namespace lukao {

inline constexpr std::string_view standing_room = "main";

/// What somebody who has been let into a room is to it.
struct RoomPass {
    Visitor visitor;
    std::string class_name;  ///< Empty unless the room is a class's.
};

/// A class's room is for its learners and those who teach it. Any other is for whoever has its link. Denies
/// everybody else.
RoomPass pass_for(Records& records, const std::optional<SignIn>& sign_in, const std::string& room);

/// Closes the sockets of those who would no longer be given the pass that they came in with: they have signed
/// out, or been reset, moved or removed, on this server or on another. Use it only on `loop`.
class PassWatch {
public:
    PassWatch(RecordDesk& desk, Loop& loop, std::chrono::milliseconds period);

    /// To be given to the socket in place of `entrance`.
    std::shared_ptr<SocketHost> watch(std::shared_ptr<SocketHost> entrance, const Call& call,
                                      const Visitor& visitor);

private:
    class Watched;

    /// Sockets that came in alike, as a room's guests do, are checked as one.
    struct Admission {
        std::string room;
        std::string token;  ///< Empty for a guest.
        bool coach = false;

        auto operator<=>(const Admission&) const = default;
    };

    static bool still_holds(Records& records, const Admission& admission);
    void check();

    RecordDesk& desk_;
    std::map<Admission, std::vector<std::weak_ptr<Watched>>> watched_;
    bool checking_ = false;
};

}  // namespace lukao
