#include "lukao/recording/recording.h"

#include "lukao/bot/solo_attempt.h"
#include "lukao/recording/playback.h"
#include "lukao/recording/replay.h"
#include "lukao/sync/bits.h"
#include "targets/fixtures.h"
#include "targets/targets.h"

// An input is a recording without its checksum, which would otherwise stop nearly every change at the door.

namespace lukao::fuzz {
namespace {

std::vector<std::string> recording_seeds() {
    constexpr std::size_t checksum_size = 8;
    std::vector<std::string> seeds;
    for (const ItemKind item : {ItemKind::right_angle, ItemKind::crossing}) {
        const Bytes whole = take_solo_attempt(content(), {.subject = subject_of(item), .item = item})
                                .value()
                                .record.recording;
        seeds.emplace_back(whole.begin(), whole.end() - checksum_size);
    }
    return seeds;
}

bool run_recording(std::string_view body) {
    Bytes bytes(body.begin(), body.end());
    std::uint64_t sum = checksum_with({}, bytes).value();
    sync::BitWriter(bytes).bits(sum, 64);

    const Result<Recording> recording = Recording::from_bytes(bytes);
    if (recording) {
        Playback(*recording).users_at(1.0);
        replay_hashes(*content(), bytes).has_value();
    }
    return recording.has_value();
}

}  // namespace

Target recording_target() {
    return {"recording", recording_seeds, run_recording};
}

}  // namespace lukao::fuzz
