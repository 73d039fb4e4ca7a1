// A coach's console; web/console/console-core.ts is the other side.

#include <deque>

#include "lukao/client/console.h"
#include "lukao/exam/fault_json.h"
#include "lukao/wasm/buffer.h"
#include "lukao/wasm/content_exports.h"
#include "lukao/wasm/frame_rows.h"
#include "lukao/wasm/json_values.h"

namespace lukao::page {
namespace {

std::optional<Console> console;
std::deque<Bytes> unsent_by_console;

Json learner_json(const Console::Learner& learner) {
    const std::optional<Fault>& fault = learner.tally.latest_fault;
    return {
        {"id", learner.entry.id},
        {"name", learner.entry.name},
        {"bot", learner.entry.bot},
        {"status", status_json(learner.status)},
        {"passed", learner.tally.passed},
        {"failed", learner.tally.failed},
        {"latest_fault", fault ? as_json(*fault) : Json()},
        {"link", name_of(learner.link.quality)},
        {"delay_ms", learner.link.delay_ms},
    };
}

Json removed_json(const RemovedDriver& removed) {
    return {{"id", removed.id}, {"name", removed.name}};
}

decltype(Order::what) read_order(const Json& given) {
    const Json& type = given.at("type");
    if (type == "say") {
        const Json& text = given.at("text");
        return order::Say{{text.at("zh").get<std::string>(), text.at("en").get<std::string>()}};
    }
    if (type == "voice") {
        return CoachVoice{given.at("samples").get<Bytes>()};
    }
    if (type == "practice") {
        return order::Place{.mode = Mode::practice, .item = named<ItemKind>(given.at("item"))};
    }
    if (type == "test" || type == "free") {
        return order::Place{named<Mode>(type), named<Subject>(given.at("subject"))};
    }
    if (type == "scene") {
        return order::SetScene{{given.at("night").get<bool>(), named<Weather>(given.at("weather"))},
                               given.at("density").get<double>()};
    }
    if (type == "brake") {
        return order::Brake{};
    }
    if (type == "remove") {
        return order::Remove{};
    }
    if (type == "readmit") {
        return order::Readmit{};
    }
    return order::Ride{};
}

}  // namespace

/// Must come before the rest.
LUKAO_EXPORT(console_open) void lukao_console_open() {
    console.emplace(loaded_content());
}

LUKAO_EXPORT(console_connect) void lukao_console_connect(double now_s) {
    console->connect(now_s);
}

LUKAO_EXPORT(console_disconnect) void lukao_console_disconnect(double now_s) {
    console->disconnect(now_s);
    unsent_by_console.clear();
}

LUKAO_EXPORT(console_receive) void lukao_console_receive(double now_s) {
    console->receive(buffer(), now_s);
}

LUKAO_EXPORT(console_advance) void lukao_console_advance(double now_s) {
    console->advance(now_s);
}

LUKAO_EXPORT(console_give) bool lukao_console_give(DriverId to) {
    return console->give({to, read_order(argument())});
}

/// False once there are no more.
LUKAO_EXPORT(console_take_message) bool lukao_console_take_message() {
    return answer_next(unsent_by_console, console->take_messages());
}

LUKAO_EXPORT(console_take_answers) void lukao_console_take_answers() {
    answer(list_json(console->take_answers(), [](const OrderDone& done) { return done.reached; }));
}

LUKAO_EXPORT(console_lesson) void lukao_console_lesson() {
    const Lesson& lesson = console->lesson();
    Json scene = conditions_json(lesson.settings.conditions());
    scene["density"] = lesson.settings.density;
    answer({
        {"phase", name_of(console->phase())},
        {"refusal", refusal_json(console->refusal())},
        {"scene", std::move(scene)},
        {"learners", list_json(console->learners(), learner_json)},
        {"removed", list_json(lesson.removed, removed_json)},
    });
}

LUKAO_EXPORT(console_ride) void lukao_console_ride() {
    const std::optional<wire::Ride>& ride = console->ride();
    const std::vector<DrawnCar>& cars = console->cars();
    const auto drawn = ride ? std::ranges::find(cars, ride->driver, &DrawnCar::id) : cars.end();
    if (drawn == cars.end()) {
        answer(Json());
        return;
    }
    answer({
        {"id", ride->driver},
        {"car", car_json(loaded_content()->car(drawn->looks.licence_class), ride->car)},
        {"conditions", conditions_json(ride->conditions)},
        {"timer", timer_json(ride->timer)},
    });
}

/// The learners' cars, and then the traffic.
LUKAO_EXPORT(console_users) void lukao_console_users() {
    const std::optional<wire::Ride>& ride = console->ride();
    const Conditions conditions = ride ? ride->conditions : console->lesson().settings.conditions();
    const std::span<const DrawnCar> cars = console->cars();
    answer_bytes(cars.empty() ? std::vector<double>{}
                              : user_rows(cars.front(), cars.subspan(1), console->traffic(),
                                          *loaded_content(), conditions != Conditions{}));
}

LUKAO_EXPORT(console_signals) void lukao_console_signals() {
    answer_bytes(signal_rows(loaded_content()->site, console->world_s()));
}

}  // namespace lukao::page
