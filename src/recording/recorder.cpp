#include "lukao/recording/recorder.h"

namespace lukao {
namespace {

constexpr std::size_t piece_size = 3000;
/// So that the buffer never grows while its pieces are taken in time.
constexpr std::size_t piece_capacity = 4096;

}  // namespace

Recorder::Recorder(const RecordingHead& head) : head_(head), car_(head.start), keyframes_(head.start) {
    bytes_.reserve(piece_capacity);
    bytes_.assign(recording_signature.begin(), recording_signature.end());
    bytes_.push_back(recording_format);
    sync::BitWriter writer(bytes_);
    writer.object(head_);
    bit_count_ = writer.bit_count();
}

sync::BitWriter Recorder::continuing(Bytes& bytes) const {
    sync::BitWriter writer(bytes);
    writer.rewind(bit_count_);
    return writer;
}

void Recorder::add(const CarState& car) {
    if (tick_count_ == most_recorded_ticks) {
        return;
    }
    sync::BitWriter writer = continuing(bytes_);
    describe_entry(writer, RecordingEntry::tick);
    RecordedTick{car.controls, car.contact == Contact::car}.describe(writer, car_.controls);
    bit_count_ = writer.bit_count();
    car_ = car;
    if (++tick_count_ % ticks_per_keyframe == 0) {
        keyframes_.add(car, tick_count_);
    }
}

bool Recorder::wants_glimpse() const {
    return tick_count_ % ticks_per_glimpse == 1;
}

void Recorder::add_glimpse(Tick world_tick, std::span<const TrafficUser> users) {
    sync::BitWriter writer = continuing(bytes_);
    describe_entry(writer, RecordingEntry::glimpse);
    glimpses_.write(writer, static_cast<Tick>(tick_count_), world_tick, users);
    bit_count_ = writer.bit_count();
}

Bytes Recorder::take_piece() {
    if (bytes_.size() < piece_size) {
        return {};
    }
    // A byte that is partly written stays.
    const auto end = bytes_.begin() + static_cast<std::ptrdiff_t>(bit_count_ / 8);
    Bytes piece(bytes_.begin(), end);
    bytes_.erase(bytes_.begin(), end);
    bit_count_ %= 8;
    pieces_checksum_ = checksum_with(pieces_checksum_, piece);
    return piece;
}

Bytes Recorder::rest() const {
    Bytes bytes = bytes_;
    sync::BitWriter writer = continuing(bytes);
    describe_entry(writer, RecordingEntry::end);
    Bytes track = ended_track().bytes();
    writer.blob(track, longest_keyframe_track);

    std::uint64_t sum = checksum_with(pieces_checksum_, bytes).value();
    sync::BitWriter(bytes).bits(sum, 64);
    return bytes;
}

std::vector<Keyframe> Recorder::keyframes() const {
    return *unpack_keyframes(ended_track().bytes(), head_.start, tick_count_);
}

KeyframeTrack Recorder::ended_track() const {
    KeyframeTrack track = keyframes_;
    if (tick_count_ % ticks_per_keyframe != 0) {
        track.add(car_, tick_count_);
    }
    return track;
}

}  // namespace lukao
