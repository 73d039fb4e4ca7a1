#include "server/learners.h"

#include <chrono>
#include <thread>

#include "lukao/files/content_files.h"
#include "lukao/store/tokens.h"
#include "store/fixtures.h"

namespace lukao {
namespace {

double learner_clock_s() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Controls controls_for(Conduct conduct, const CarState& car) {
    const bool fidgeting = conduct == Conduct::fidgeting;
    const bool moving = conduct != Conduct::waiting && !fidgeting && car.gear == Gear::drive;
    Controls controls{
        .brake = static_cast<std::uint8_t>(moving ? 0 : full_pedal),
        .lever = car.engine_running ? Gear::drive : Gear::park,
        .ignition = car.engine_running ? Ignition::on : Ignition::start,
        .seat_belt = conduct != Conduct::creeping_unbelted,
    };
    if (fidgeting && car.controls.steering == 0) {
        controls.steering = 5;
        controls.throttle = 1;
        controls.brake = full_pedal - 1;
        controls.clutch = 1;
    }
    return controls;
}

}  // namespace

const std::shared_ptr<const Content>& builtin_content() {
    static const std::shared_ptr<const Content> content = must(load_content());
    return content;
}

Learner::Learner(const std::string& name, bool bot)
    : identity{.name = name, .driver_key = random_token(32), .seat_token = random_token(32), .bot = bot},
      client(builtin_content(), identity) {}

void Learner::connect(std::uint16_t port, const std::string& room) {
    client.disconnect(learner_clock_s());
    socket.emplace(port, room, headers);
    if (socket->handshake().status != 101) {
        throw std::runtime_error(socket->handshake().body);
    }
    client.connect(learner_clock_s());
}

void Learner::run_frame() {
    if (!socket) {
        return;
    }
    for (const std::string& message : socket->take_messages()) {
        client.receive(Bytes(message.begin(), message.end()), learner_clock_s());
    }
    client.advance(learner_clock_s(), [this](const CarState& car) {
        ++ticks;
        return controls_for(conduct, car);
    });
    for (const Bytes& message : client.take_messages()) {
        socket->send(std::string(message.begin(), message.end()));
    }
    for (const ClientEvent& event : client.take_events()) {
        if (const auto* end = std::get_if<AttemptEnded>(&event)) {
            ended.push_back(*end);
        } else if (const auto* record = std::get_if<AttemptSaved>(&event)) {
            saved.push_back(*record);
        } else if (const auto* announcement = std::get_if<Announcement>(&event)) {
            heard.push_back(*announcement);
        }
    }
}

std::string Learner::authorization() const {
    return "Authorization: Bearer " + identity.driver_key;
}

Learner& Learners::join(std::uint16_t port, const std::string& name, const std::string& room, bool bot) {
    Learner& learner = learners_.emplace_back(name, bot);
    learner.connect(port, room);
    run_until([&] { return learner.client.phase() == Phase::driving; });
    return learner;
}

Learner& Learners::join_signed_in(std::uint16_t port, const std::string& cookie, const std::string& room) {
    Learner& learner = learners_.emplace_back("Any name", false);
    learner.headers = {cookie};
    learner.connect(port, room);
    run_until([&] { return learner.client.phase() == Phase::driving; });
    return learner;
}

void Learners::run_until(const std::function<bool()>& done, std::source_location caller) {
    const auto run_and_ask = [&] {
        for (Learner& learner : learners_) {
            learner.run_frame();
        }
        return done();
    };
    wait_until(run_and_ask, caller);
}

void Learners::begin_an_item(Learner& learner) {
    learner.client.practise(ItemKind::s_curve);
    run_until([&] { return learner.client.status().mode == Mode::practice; });
    learner.conduct = Conduct::creeping;
    run_until([&] { return learner.client.status().current_item.has_value(); });
    learner.conduct = Conduct::waiting;
}

void Learners::fail_an_item(Learner& learner) {
    const std::size_t before = learner.ended.size();
    learner.conduct = Conduct::creeping_unbelted;
    learner.client.practise(ItemKind::s_curve);
    run_until([&] { return learner.ended.size() > before; });
}

AttemptSaved Learners::fail_an_item_and_wait(Learner& learner) {
    fail_an_item(learner);
    run_until([&] { return learner.saved.size() == learner.ended.size(); });
    return learner.saved.back();
}

}  // namespace lukao
