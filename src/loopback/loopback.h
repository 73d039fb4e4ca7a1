#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "lukao/client/console.h"
#include "lukao/room/room.h"
#include "lukao/sync/link.h"

namespace lukao {

/// A room and its clients in one process, joined by simulated WebSockets, in virtual time at 60 frames a
/// second. Each client has a machine clock of its own. It hosts the room as a server does, and reconnects a
/// client that the room has closed on, as the page does.
class Loopback {
public:
    explicit Loopback(std::shared_ptr<const Content> content, const RoomSettings& settings = {});
    Loopback(Loopback&&) noexcept;
    Loopback& operator=(Loopback&&) noexcept;
    ~Loopback();

    /// Connects a new client, which lives until `leave`. Secrets left empty are made up from the name.
    Client& join(Identity identity, const sync::LinkSettings& link = {}, Visitor visitor = {});
    /// Connects a coach's console.
    Console& open_console(const sync::LinkSettings& link = {}, Visitor visitor = {"coach", "Coach", true});
    /// Until this is called, a client leaves its controls where they are.
    void drive(const Client& client, ControlSource source);
    /// Closes the connection once what is on its way has arrived, and destroys the client, as a reload does.
    void leave(const Client& client);

    /// Cuts the connection and loses all that is on its way, until `reconnect`.
    void drop(const Client& client);
    void reconnect(const Client& client);
    /// Stops or restarts a client's frames without telling it. Messages still reach it.
    void freeze(const Client& client, bool frozen);
    /// Moves a client's machine clock, either way.
    void step_clock(const Client& client, double seconds);
    /// What a client's machine clock reads, for calls such as Client::pause.
    double clock_s(const Client& client) const;

    void run_for(double seconds);
    /// Asks `done` before every frame. False if `limit_s` passed first.
    bool run_until(const std::function<bool()>& done, double limit_s);
    /// Lets time pass in which nothing runs, neither the room nor a client.
    void skip(double seconds);
    /// Since the room opened.
    double now_s() const;

    Room& room();
    /// In the order that they ended.
    const std::vector<FinishedAttempt>& attempts() const;

private:
    struct Station;

    Station& station_of(const Client& client) const;
    Station& add_station(const sync::LinkSettings& link, Visitor visitor);
    void connect(Station& station);
    void run_frame();
    void carry_to_room(Station& station);
    void hand_out(RoomOutput& output);
    void carry_to_client(Station& station) const;

    std::shared_ptr<const Content> content_;
    Room room_;
    std::vector<std::unique_ptr<Station>> stations_;
    std::vector<FinishedAttempt> attempts_;
    ConnectionId last_connection_ = 0;
    std::int64_t frames_ = 0;
};

}  // namespace lukao
