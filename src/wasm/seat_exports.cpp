// The module's one seat in a room. The functions are those of Client.

#include <deque>

#include "lukao/wasm/buffer.h"
#include "lukao/wasm/content_exports.h"
#include "lukao/wasm/frame_rows.h"
#include "lukao/wasm/json_values.h"
#include "lukao/wasm/page_seat.h"

/// The page finds the car in the buffer, and leaves its controls for the next tick.
extern "C" __attribute__((import_module("page"), import_name("work_controls"))) void page_work_controls();

namespace lukao::page {
namespace {

struct SeatState {
    std::optional<PageSeat> seat;
    std::deque<Bytes> unsent;
} state;

Client& client() {
    return state.seat->client();
}

}  // namespace

PageSeat& page_seat() {
    return *state.seat;
}

/// Makes the client that the rest work on, in place of any other.
LUKAO_EXPORT(identify) void lukao_identify() {
    state.seat.emplace(loaded_content(), read_identity(argument()));
    state.unsent.clear();
}

/// The same, seated in a room that runs in the module, so that there are no messages to carry.
LUKAO_EXPORT(host) void lukao_host() {
    state.seat.emplace(loaded_content(), read_identity(argument()), RoomSettings{});
}

LUKAO_EXPORT(connect) void lukao_connect(double now_s) {
    client().connect(now_s);
}

LUKAO_EXPORT(disconnect) void lukao_disconnect(double now_s) {
    client().disconnect(now_s);
    state.unsent.clear();
}

LUKAO_EXPORT(receive) void lukao_receive(double now_s) {
    client().receive(buffer(), now_s);
}

LUKAO_EXPORT(advance) void lukao_advance(double now_s) {
    state.seat->advance(now_s, [](const CarState& car) {
        answer(car_json(client(), car));
        page_work_controls();
        return read_controls(argument());
    });
}

LUKAO_EXPORT(demonstrate) void lukao_demonstrate(double now_s) {
    state.seat->demonstrate(now_s);
}

LUKAO_EXPORT(pause) void lukao_pause(double now_s) {
    client().pause(state.seat->clock_s(now_s));
}

LUKAO_EXPORT(resume) void lukao_resume(double now_s) {
    client().resume(state.seat->clock_s(now_s));
}

LUKAO_EXPORT(request) void lukao_request() {
    make_request(client(), argument());
}

/// False once there are no more.
LUKAO_EXPORT(take_message) bool lukao_take_message() {
    return answer_next(state.unsent, client().take_messages());
}

LUKAO_EXPORT(take_events) void lukao_take_events() {
    answer(list_json(client().take_events(), event_json));
}

LUKAO_EXPORT(connection) void lukao_connection() {
    answer(connection_json(client()));
}

LUKAO_EXPORT(view) void lukao_view() {
    answer(view_json(client(), loaded_content()->site));
}

LUKAO_EXPORT(car) void lukao_car() {
    answer(car_json(client(), client().car()));
}

LUKAO_EXPORT(users) void lukao_users() {
    answer_bytes(user_rows(client(), *loaded_content()));
}

LUKAO_EXPORT(signals) void lukao_signals() {
    answer_bytes(signal_rows(loaded_content()->site, client().world_s()));
}

}  // namespace lukao::page
