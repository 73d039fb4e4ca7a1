#include "lukao/recording/recording.h"

#include <gmock/gmock.h>

#include "lukao/content/site_surroundings.h"
#include "lukao/files/content_files.h"
#include "lukao/math/hash.h"
#include "lukao/recording/playback.h"
#include "lukao/recording/recorder.h"
#include "lukao/recording/replay.h"
#include "protocol/arbitrary.h"

namespace lukao::test {
namespace {

using ::testing::HasSubstr;

const Content& yard() {
    static const std::shared_ptr<const Content> content = load_content().value();
    return *content;
}

TrafficUser someone(std::uint32_t id, UserKind kind, const Pose& pose, double speed_mps) {
    return {{id, kind, pose, speed_mps, size_of(kind)}};
}

/// As many as a glimpse holds, who all weave and change speed, and of whom one is new each time.
std::vector<TrafficUser> crowd_at(int tick) {
    std::vector<TrafficUser> users;
    for (std::uint32_t index = 0; index < most_glimpsed_users; ++index) {
        const std::uint32_t id = first_traffic_id + 7 * (tick / 30 + index);
        Random random(id);
        const double phase = random.uniform(0.0, 2.0 * pi) + tick * tick_s * 0.3;
        const Pose pose{Vec2(900.0, -700.0) + direction(phase) * random.uniform(10.0, 50.0),
                        phase + pi / 2.0};
        TrafficUser& user = users.emplace_back(
            someone(id, any_choice<UserKind>(random), pose, 8.0 + 6.0 * portable::sin(3.0 * phase)));
        user.variant = static_cast<std::uint8_t>(random.below(8));
        user.signal = static_cast<Turn>((id + tick / 200) % 3);
        user.braking = portable::cos(3.0 * phase) < 0.0;
    }
    return users;
}

struct Drive {
    Bytes bytes;
    std::vector<std::uint64_t> hashes;
    std::size_t rest_size = 0;  ///< Of what was not taken in pieces.

    Recording read() const {
        return Recording::from_bytes(bytes).value();
    }
};

/// A drive whose wheel and pedals all move at every tick, as a real wheel's and pedals' do.
/// In rain, it is also in the thickest of traffic.
Drive restless_drive(std::uint64_t seed, int ticks, const Pose& from = {{-9000.0, 9000.0}, 0.0},
                     Weather weather = Weather::clear) {
    Random random(seed);
    const CarSpec& spec = yard().car(LicenceClass::c2);
    const SiteSurroundings ground(yard(), {}, grip_in(weather));
    CarState car = parked_car(spec, from, Readiness::running, ground);
    Recorder recorder({yard().revision, LicenceClass::c2, car, {.weather = weather}});
    Drive drive;
    for (int tick = 0; tick < ticks; ++tick) {
        Controls controls = car.controls;
        controls.parking_brake = false;
        controls.lever = tick / 900 % 2 == 0 ? Gear::drive : Gear::reverse;
        controls.steering =
            quantise_steering(0.3 * portable::sin(tick / 100.0) + random.uniform(-0.05, 0.05));
        controls.throttle = quantise_pedal(random.uniform(0.0, 0.3));
        controls.brake = quantise_pedal(random.uniform(0.0, tick % 900 < 100 ? 1.0 : 0.03));
        controls.clutch = quantise_pedal(random.uniform());
        car = step(spec, car, controls, ground);
        recorder.add(car);
        if (weather == Weather::rain && recorder.wants_glimpse()) {
            recorder.add_glimpse(5000 + tick + tick / 1000 * 77, crowd_at(tick));
        }
        drive.hashes.push_back(hash_of(car));
        std::ranges::copy(recorder.take_piece(), std::back_inserter(drive.bytes));
    }
    drive.rest_size = recorder.rest().size();
    std::ranges::copy(recorder.rest(), std::back_inserter(drive.bytes));
    return drive;
}

/// Puts a true checksum on damaged bytes, so that the reader gets past it.
Bytes resealed(Bytes bytes) {
    bytes.resize(std::max<std::size_t>(bytes.size(), 8) - 8);
    Hash hash;
    for (const std::uint8_t byte : bytes) {
        hash.add(byte);
    }
    std::uint64_t sum = hash.value();
    sync::BitWriter(bytes).bits(sum, 64);
    return bytes;
}

}  // namespace

TEST(Recording, KeepsInputsExactlyAndStatesWithinTheirSteps) {
    Random random(1);
    for (int ticks = 0; ticks < 40; ++ticks) {
        std::vector<CarState> cars{any_car(random)};
        std::vector<RecordedTick> inputs;
        Recorder written({"revision", any_choice<LicenceClass>(random), cars.front()});
        for (int tick = 0; tick < ticks; ++tick) {
            const CarState& car = cars.emplace_back(any_car(random));
            inputs.push_back({car.controls, car.contact == Contact::car});
            written.add(car);
        }
        const Recording read = Recording::from_bytes(written.rest()).value();
        EXPECT_EQ(read.content_revision(), "revision");
        EXPECT_EQ(read.licence_class(), written.head().licence_class);
        EXPECT_EQ(read.ticks(), inputs);
        EXPECT_EQ(read.keyframes().front().car, cars.front());
        EXPECT_EQ(read.keyframes().back().time_s, ticks * tick_s);

        ASSERT_EQ(read.keyframes().size(), 1 + (ticks + 5) / 6);
        for (std::size_t index = 0; index < read.keyframes().size(); ++index) {
            const int tick = std::min(6 * static_cast<int>(index), ticks);
            EXPECT_EQ(read.keyframes()[index].time_s, tick * tick_s);
            const CarState& car = read.keyframes()[index].car;
            const CarState& truth = cars[tick];
            EXPECT_LT(glm::distance(position_of(car), position_of(truth)), 0.009);
            EXPECT_NEAR(wrap_angle(car.pose.yaw_rad - truth.pose.yaw_rad), 0.0, to_radians(0.051));
            EXPECT_NEAR(car.pitch_rad, truth.pitch_rad, to_radians(0.051));
            EXPECT_NEAR(car.roll_rad, truth.roll_rad, to_radians(0.051));
            EXPECT_NEAR(car.speed_mps, truth.speed_mps, 0.02);
            EXPECT_NEAR(car.engine_rpm, truth.engine_rpm, 5.0);
            EXPECT_EQ(std::tie(car.gear, car.engine_running, car.contact, car.controls),
                      std::tie(truth.gear, truth.engine_running, truth.contact, truth.controls));
        }
    }
}

TEST(Playback, ShowsTheCarAndTheTrafficBetweenTheirStatesWithNoPhysics) {
    const CarSpec& spec = yard().car(LicenceClass::c2);
    const Drive drive = restless_drive(3, 600, {{-9000.0, 9000.0}, 3.1}, Weather::rain);
    const Playback playback(drive.read());
    EXPECT_DOUBLE_EQ(playback.duration_s(), 10.0);

    const SiteSurroundings ground(yard(), {}, grip_in(Weather::rain));
    CarState car = playback.recording().keyframes().front().car;
    for (int tick = 0; const RecordedTick& recorded : playback.recording().ticks()) {
        car = step(spec, car, recorded.controls, ground);
        const CarState shown = playback.car_at((++tick - 0.001) * tick_s);
        ASSERT_LT(glm::distance(shown.pose.position, car.pose.position), 0.02) << tick;
        ASSERT_NEAR(wrap_angle(shown.pose.yaw_rad - car.pose.yaw_rad), 0.0, 0.005) << tick;
        ASSERT_EQ(shown.controls, car.controls) << tick;
    }
    EXPECT_EQ(playback.car_at(99.0), playback.car_at(10.0));
    EXPECT_EQ(playback.car_at(-1.0), playback.recording().keyframes().front().car);
    EXPECT_NEAR(playback.world_s(3.2), time_of(5000).s + 3.2 - tick_s, 1e-9);
}

TEST(Playback, FollowsATurningCarBetweenGlimpses) {
    const auto circling = [](double time_s) {
        const double angle = 0.5 * time_s;
        return someone(first_traffic_id, UserKind::car,
                       {direction(angle) * 12.0, wrap_angle(angle + pi / 2.0)}, 6.0);
    };
    Recorder recorder(RecordingHead{});
    for (int tick = 1; tick <= 600; ++tick) {
        recorder.add({});
        if (recorder.wants_glimpse()) {
            recorder.add_glimpse(tick, std::array{circling(tick * tick_s)});
        }
    }
    const Playback playback(Recording::from_bytes(recorder.rest()).value());
    for (int tick = 1; tick < 570; ++tick) {
        const Pose shown = playback.users_at(tick * tick_s).at(0).pose;
        const Pose truth = circling(tick * tick_s).pose;
        ASSERT_LT(glm::distance(shown.position, truth.position), 0.03) << tick;
        ASSERT_NEAR(wrap_angle(shown.yaw_rad - truth.yaw_rad), 0.0, 0.01) << tick;
    }
}

TEST(Recording, TenRestlessMinutesAreSmallAndReplayExactly) {
    const Drive drive = restless_drive(2, 10 * 60 * ticks_per_second);
    const Bytes& bytes = drive.bytes;
    RecordProperty("bytes", static_cast<int>(bytes.size()));
    EXPECT_LT(bytes.size(), 300'000U);
    EXPECT_TRUE(replay_hashes(yard(), bytes).value() == drive.hashes);
}

TEST(Recording, TenRestlessMinutesInRainAndTrafficAreSmallAndKeepEveryGlimpse) {
    const Drive drive =
        restless_drive(2, 10 * 60 * ticks_per_second, {{-9000.0, 9000.0}, 0.0}, Weather::rain);
    const Bytes& bytes = drive.bytes;
    RecordProperty("bytes", static_cast<int>(bytes.size()));
    EXPECT_LT(bytes.size(), 500'000U);
    EXPECT_LT(drive.rest_size, 50'000U);
    EXPECT_TRUE(replay_hashes(yard(), bytes).value() == drive.hashes);

    const std::vector<Glimpse> glimpses = Recording::from_bytes(bytes)->glimpses();
    ASSERT_EQ(glimpses.size(), 1200U);
    for (int tick = 0; const Glimpse& glimpse : glimpses) {
        ASSERT_NEAR(glimpse.time_s, (tick + 1) * tick_s, 1e-9);
        ASSERT_NEAR(glimpse.world_s, time_of(5000 + tick + tick / 1000 * 77).s, 1e-9);
        const auto is_same = [](const TrafficUser& read, const TrafficUser& truth) {
            return read.id == truth.id && looks_of(read) == looks_of(truth) &&
                   glm::distance(read.pose.position, truth.pose.position) < 0.015 &&
                   std::abs(wrap_angle(read.pose.yaw_rad - truth.pose.yaw_rad)) < to_radians(0.26) &&
                   std::abs(read.speed_mps - truth.speed_mps) < 0.04;
        };
        ASSERT_TRUE(std::ranges::equal(glimpse.users, crowd_at(tick), is_same)) << tick;
        tick += 30;
    }
}

TEST(Recording, ReplaysAmongKerbs) {
    const Drive drive = restless_drive(3, 3000, {});
    EXPECT_TRUE(std::ranges::any_of(
        drive.read().keyframes(), [](const Keyframe& frame) { return frame.car.contact == Contact::kerb; }));
    EXPECT_TRUE(replay_hashes(yard(), drive.bytes).value() == drive.hashes);
}

TEST(Recording, StillPlaysButIsNotDrivenAgainOnOtherContent) {
    Content changed = yard();
    changed.revision = "0123456789abcdef";
    const Bytes bytes = restless_drive(4, 60).bytes;
    EXPECT_EQ(Recording::from_bytes(bytes)->keyframes().size(), 11U);
    EXPECT_THAT(replay_hashes(changed, bytes).error().message, HasSubstr("other content"));
}

TEST(Recording, ForeignBytesFailWithTheCause) {
    Bytes bytes = restless_drive(5, 60).bytes;
    EXPECT_THAT(Recording::from_bytes({}).error().message, HasSubstr("not a Lukao recording"));
    EXPECT_THAT(Recording::from_bytes(Bytes(100, 'x')).error().message, HasSubstr("not a Lukao recording"));
    EXPECT_THAT(Recording::from_bytes(std::span(bytes).first(100)).error().message, HasSubstr("cut short"));
    bytes[4] = 9;
    EXPECT_THAT(Recording::from_bytes(bytes).error().message, HasSubstr("format 9"));
}

TEST(Recording, DamageIsNoticedAndNeverUnsafe) {
    const Bytes sound = restless_drive(6, 40, {}, Weather::rain).bytes;
    Random random(6);
    int replayed = 0;
    for (int round = 0; round < 3000; ++round) {
        const Bytes bytes = damaged(random, sound);
        ASSERT_EQ(Recording::from_bytes(bytes).has_value(), bytes == sound);
        replayed += replay_hashes(yard(), resealed(bytes)) ? 1 : 0;
    }
    EXPECT_GT(replayed, 300);
}

TEST(Recording, Format1StillReads) {
    const std::string_view hex =
        "4c4b524301933300000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
        "000000000000000000000000000000000000000000000000000000000000fa0000000000807a8f00bc120000000100000a00"
        "40dc150f048040200004022154eaa9f214786a3b659d8a4e31a78e53c2a9de146e6a36e59a4a4d91a63e539aa9ca14640892"
        "00001000028100100804804000249003540312c81f0b3ad02b085f12948ee4870709890f109641f0011b4d87";
    Bytes bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(hex.substr(at, 2)), nullptr, 16)));
    }
    const Recording recording = Recording::from_bytes(bytes).value();
    ASSERT_EQ(recording.keyframes().size(), 5U);
    const CarState& last = recording.keyframes().back().car;
    EXPECT_EQ(recording.ticks().size(), 20U);
    EXPECT_NEAR(last.pose.position.x, 4.0, 1e-9);
    EXPECT_NEAR(last.pose.yaw_rad, 0.2, 0.001);
    EXPECT_NEAR(last.speed_mps, 2.0, 0.02);
    EXPECT_EQ(last.gear, Gear::second);
    EXPECT_EQ(last.controls.steering, -200);
    EXPECT_EQ(recording.conditions(), (Conditions{true, Weather::rain}));
    const Glimpse glimpse = recording.glimpses().at(0);
    EXPECT_EQ(glimpse.world_s, 10.0);
    EXPECT_EQ(glimpse.users.at(0).kind, UserKind::bus);
    EXPECT_NEAR(glimpse.users.at(0).pose.position.x, 30.0, 1e-9);
}

}  // namespace lukao::test
