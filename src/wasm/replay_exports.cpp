// A recording, played on the loaded content. web/core/playback.ts reads these.

#include "lukao/client/seen_traffic.h"
#include "lukao/recording/playback.h"
#include "lukao/recording/replay.h"
#include "lukao/wasm/buffer.h"
#include "lukao/wasm/content_exports.h"
#include "lukao/wasm/frame_rows.h"

namespace lukao::page {
namespace {

std::optional<Playback> playback;

const CarSpec& recorded_spec() {
    return loaded_content()->car(playback->recording().licence_class());
}

/// A glimpse does not have their steering, and has only the room's conditions for their lamps.
DrawnCar glimpsed_learner(TrafficUser user, bool gloomy) {
    const Content& content = *loaded_content();
    const LicenceClass licence_class = user.variant == 0 ? LicenceClass::c1 : LicenceClass::c2;
    const CarShape& shape = content.car(licence_class).shape;
    DrawnPose drawn = stand_on(content.site, user);
    drawn.position -= drawn.attitude * Vec3{shape.length_m / 2.0 - shape.rear_overhang_m, 0.0, 0.0};
    DrawnCar car{.id = user.id, .drawn = drawn, .speed_mps = user.speed_mps};
    car.looks.licence_class = licence_class;
    if (user.signal != Turn::straight) {
        car.looks.indicator = user.signal == Turn::left ? Indicator::left : Indicator::right;
    }
    car.looks.lamps = gloomy ? Lamps::low_beam : Lamps::off;
    car.looks.brake_lights = user.braking;
    car.looks.reversing_lights = user.speed_mps < -0.1;
    return car;
}

}  // namespace

LUKAO_EXPORT(replay_hashes) bool lukao_replay_hashes() {
    const auto hashes = replay_hashes(*loaded_content(), buffer());
    if (!hashes) {
        return refuse(hashes.error());
    }
    answer_bytes(*hashes);
    return true;
}

/// Takes the recording that the rest work on.
LUKAO_EXPORT(open_playback) bool lukao_open_playback() {
    Result<Recording> recording = Recording::from_bytes(buffer());
    if (!recording) {
        return refuse(recording.error());
    }
    playback.emplace(std::move(*recording));
    answer({{"duration_s", playback->duration_s()},
            {"conditions", conditions_json(playback->recording().conditions())}});
    return true;
}

/// A row for each keyframe: its time, the speed, the wheel's turns, and the three pedals.
LUKAO_EXPORT(playback_traces) void lukao_playback_traces() {
    std::vector<double> rows;
    for (const auto& [time_s, car] : playback->recording().keyframes()) {
        const Controls& controls = car.controls;
        rows.insert(
            rows.end(),
            {time_s, car.speed_mps, steering_travel(controls.steering) * recorded_spec().turns_to_lock,
             pedal_travel(controls.throttle), pedal_travel(controls.brake), pedal_travel(controls.clutch)});
    }
    answer_bytes(rows);
}

/// The wheels at each keyframe.
LUKAO_EXPORT(playback_wheels) void lukao_playback_wheels() {
    std::vector<float> rows;
    for (const Keyframe& keyframe : playback->recording().keyframes()) {
        append_wheels(rows, loaded_content()->site, recorded_spec().shape, keyframe.car.pose);
    }
    answer_bytes(rows);
}

LUKAO_EXPORT(playback_car) void lukao_playback_car(double time_s) {
    answer(car_json(recorded_spec(), playback->car_at(time_s)));
}

LUKAO_EXPORT(playback_users) void lukao_playback_users(double time_s) {
    const Content& content = *loaded_content();
    const Conditions& conditions = playback->recording().conditions();
    const bool gloomy = conditions.night || conditions.weather != Weather::clear;
    std::vector<DrawnCar> learners;
    std::vector<DrawnUser> traffic;
    for (const TrafficUser& user : playback->users_at(time_s)) {
        if (user.kind == UserKind::learner) {
            learners.push_back(glimpsed_learner(user, gloomy));
        } else {
            traffic.push_back({user, stand_on(content.site, user), user.braking, user.variant});
        }
    }
    const DrawnCar own = drawn_car(0, playback->recording().licence_class(), playback->car_at(time_s));
    answer_bytes(user_rows(own, learners, traffic, content, gloomy));
}

LUKAO_EXPORT(playback_signals) void lukao_playback_signals(double time_s) {
    answer_bytes(signal_rows(loaded_content()->site, playback->world_s(time_s)));
}

}  // namespace lukao::page
