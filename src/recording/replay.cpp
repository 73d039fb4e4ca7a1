#include "lukao/recording/replay.h"

#include "lukao/content/site_surroundings.h"
#include "lukao/recording/recording.h"

namespace lukao {
namespace {

/// The site, and another car in the way. All that a step takes from that car is that it was there.
class BlockedByCar final : public Surroundings {
public:
    explicit BlockedByCar(const Surroundings& site) : site_(site) {}

    double height_m(Vec2 point, double near_m) const override {
        return site_.height_m(point, near_m);
    }

    double grip() const override {
        return site_.grip();
    }

    Contact obstruction(const Footprint& /*from*/, const Footprint& /*to*/,
                        double /*height_m*/) const override {
        return Contact::car;
    }

private:
    const Surroundings& site_;
};

}  // namespace

Result<std::vector<std::uint64_t>> replay_hashes(const Content& content,
                                                 std::span<const std::uint8_t> recording) {
    const Result<Recording> drive = Recording::from_bytes(recording);
    if (!drive) {
        return error_of(drive);
    }
    if (drive->content_revision() != content.revision) {
        return bad_input(
            "the recording was made with other content than revision {}, so it cannot be driven again",
            content.revision);
    }
    const CarSpec& spec = content.car(drive->licence_class());
    const SiteSurroundings open(content, {}, grip_in(drive->conditions().weather));
    const BlockedByCar blocked(open);

    std::vector<std::uint64_t> hashes;
    CarState car = drive->keyframes().front().car;
    for (const RecordedTick& tick : drive->ticks()) {
        car = tick.stopped_by_car ? step(spec, car, tick.controls, blocked)
                                  : step(spec, car, tick.controls, open);
        hashes.push_back(hash_of(car));
    }
    return hashes;
}

}  // namespace lukao
