#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lukao/data/result.h"
#include "lukao/recording/glimpse_codec.h"
#include "lukao/recording/keyframe_track.h"
#include "lukao/recording/layout.h"

namespace lukao {

/// One car's drive, as a Recorder wrote it. It can be played from its keyframes whatever has changed since,
/// and driven again exactly from its ticks while the content and the physics are the same.
class Recording {
public:
    /// Any bytes are safe.
    static Result<Recording> from_bytes(std::span<const std::uint8_t> bytes);

    const std::string& content_revision() const {
        return head_.content_revision;
    }

    LicenceClass licence_class() const {
        return head_.licence_class;
    }

    const Conditions& conditions() const {
        return head_.conditions;
    }

    const std::vector<Glimpse>& glimpses() const {
        return glimpses_;
    }

    const std::vector<RecordedTick>& ticks() const {
        return ticks_;
    }

    /// The start, ten a second, and the end. Only the start is exact.
    const std::vector<Keyframe>& keyframes() const {
        return keyframes_;
    }

private:
    Recording() = default;

    void read_entries(sync::BitReader& reader);
    void read_keyframes(sync::BitReader& reader);

    RecordingHead head_;
    std::vector<RecordedTick> ticks_;
    std::vector<Glimpse> glimpses_;
    std::vector<Keyframe> keyframes_;
};

}  // namespace lukao
