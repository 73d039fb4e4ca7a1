#pragma once

#include <optional>

#include "lukao/bot/guide/pupil.h"
#include "lukao/bot/guide/tutor.h"
#include "lukao/loopback/loopback.h"

namespace lukao::page {

/// The module's one client, with its tutor. Its room is a server's, whose messages the page carries, or one
/// that runs here.
class PageSeat {
public:
    /// For a server's room.
    PageSeat(const std::shared_ptr<const Content>& content, Identity identity);
    /// Opens a room and takes a seat in it, at a time of 0.
    PageSeat(const std::shared_ptr<const Content>& content, Identity identity, const RoomSettings& settings);
    PageSeat(const PageSeat&) = delete;
    PageSeat& operator=(const PageSeat&) = delete;
    ~PageSeat() = default;

    /// As Client::advance. A room that runs here catches up however far behind it is.
    void advance(double now_s, const ControlSource& source);
    /// The same, with a pupil at the wheel.
    void demonstrate(double now_s);
    /// What the client's clock reads at a time of the page's.
    double clock_s(double now_s) const;

    Client& client() const {
        return *client_;
    }

    Tutor& tutor() {
        return tutor_;
    }

    /// The last thing that the tutor has said since this was called before. Any earlier is too late to say.
    std::optional<Cue> take_cue();

private:
    void run(double now_s, ControlSource source);
    std::optional<Cue> consult_tutor(const CarState& car);

    std::optional<Client> visitor_;
    std::optional<Loopback> own_room_;
    Client* client_;
    double seated_s_ = 0.0;  ///< On the own room's clock.
    Tutor tutor_;
    std::optional<Cue> latest_cue_;
    std::optional<Pupil> pupil_;
    std::uint32_t pupils_placement_ = 0;
};

/// The page makes one before it asks anything of it.
PageSeat& page_seat();

}  // namespace lukao::page
