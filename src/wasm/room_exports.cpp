// A room with its bots, for play with no server. The functions are those of Room; web/solo hosts it.

#include <deque>

#include "lukao/bot/room_bots.h"
#include "lukao/protocol/room_settings_json.h"
#include "lukao/wasm/buffer.h"
#include "lukao/wasm/content_exports.h"

namespace lukao::page {
namespace {

struct SoloRoom {
    Room room;
    RoomBots bots;
    /// A message with no bytes stands for the end of its connection.
    std::deque<Outgoing> unsent;
    std::deque<FinishedAttempt> unsaved;
};

std::optional<SoloRoom> solo;

}  // namespace

/// Comes before the rest.
LUKAO_EXPORT(start_room) void lukao_start_room(double now_s) {
    const Json plan = argument();
    const Fields fields(plan);
    solo.emplace(SoloRoom{
        .room = Room(loaded_content(), read_room_settings(fields), now_s),
        .bots = RoomBots(loaded_content(), fields["bots"].integer(0, most_bots), RoomBots::counted_secrets()),
    });
}

LUKAO_EXPORT(room_open) void lukao_room_open(std::uint32_t connection, double now_s) {
    solo->room.open(connection, now_s);
}

LUKAO_EXPORT(room_receive) void lukao_room_receive(std::uint32_t connection, double now_s) {
    solo->room.receive(connection, buffer(), now_s);
}

LUKAO_EXPORT(room_close) void lukao_room_close(std::uint32_t connection, double now_s) {
    solo->room.close(connection, now_s);
}

LUKAO_EXPORT(room_advance) void lukao_room_advance(double now_s) {
    auto& [room, bots, unsent, unsaved] = *solo;
    bots.drive(room, now_s);
    RoomOutput& output = room.advance(now_s);
    bots.receive(output, now_s);
    for (Outgoing& message : output.messages) {
        if (!RoomBots::owns(message.connection)) {
            unsent.push_back(std::move(message));
        }
    }
    for (const Closing& closing : output.closings) {
        if (!RoomBots::owns(closing.connection)) {
            unsent.push_back({closing.connection});
        }
    }
    for (FinishedAttempt& attempt : output.attempts) {
        if (attempt.bot) {
            room.report_saved(attempt.serial, bad_input("bots' attempts are not kept"));
        } else {
            unsaved.push_back(std::move(attempt));
        }
    }
    // Bots join once the person has, who would otherwise start at the back of their queue.
    bots.staff(room, !room.roster().empty(), now_s);
}

/// Gives the connection that the message is for, or 0 once there are no more.
LUKAO_EXPORT(room_take_message) std::uint32_t lukao_room_take_message() {
    if (solo->unsent.empty()) {
        return 0;
    }
    const Outgoing message = std::move(solo->unsent.front());
    solo->unsent.pop_front();
    answer_bytes(message.bytes);
    return static_cast<std::uint32_t>(message.connection);
}

/// Answers with the sheet of the first attempt that waits to be saved. False if none does.
LUKAO_EXPORT(room_next_sheet) bool lukao_room_next_sheet() {
    if (solo->unsaved.empty()) {
        return false;
    }
    answer_bytes(solo->unsaved.front().sheet_json);
    return true;
}

/// Takes that attempt: answers with its recording, and gives its serial.
LUKAO_EXPORT(room_take_recording) std::uint32_t lukao_room_take_recording() {
    const FinishedAttempt attempt = std::move(solo->unsaved.front());
    solo->unsaved.pop_front();
    answer_bytes(attempt.recording);
    return attempt.serial;
}

/// The buffer holds the attempt's id, or else why it has none.
LUKAO_EXPORT(room_report_saved) void lukao_room_report_saved(std::uint32_t serial, bool saved) {
    const std::string text(argument_text());
    solo->room.report_saved(serial, saved ? Result<std::string>(text) : failure("{}", text));
}

}  // namespace lukao::page
