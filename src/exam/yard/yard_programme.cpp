#include <cmath>

#include "lukao/exam/programme.h"
#include "lukao/exam/yard/manoeuvre.h"

namespace lukao {
namespace {

/// A car this far outside an unfinished item has left it. Drivers do overshoot a control line.
constexpr double straying_m = 5.0;

std::unique_ptr<Manoeuvre> manoeuvre_for(ItemKind kind) {
    switch (kind) {
        case ItemKind::bay:
            return follow_bay();
        case ItemKind::parallel:
            return follow_parallel();
        case ItemKind::hill:
            return follow_hill();
        default:
            return follow_passage();
    }
}

bool faces_in(const Item& item, const Pose& pose) {
    // The reversing bay is the same from either end.
    return item.kind == ItemKind::bay ||
           std::abs(wrap_angle(item.frame.to_local(pose).yaw_rad - item.entry.yaw_rad)) < pi / 2.0;
}

/// Keeps a car to its items: each in turn, from the right end, and no other.
class YardProgramme final : public Programme {
public:
    YardProgramme(const RuleBook& rules, const CarShape& shape, const Site& site,
                  std::vector<std::size_t> items)
        : thresholds_(rules.thresholds), shape_(shape), site_(site), items_(std::move(items)) {}

    Scope follow(const Tick& tick) override {
        const bool on_route = manoeuvre_ || approach(tick);
        if (!manoeuvre_) {
            tick.readings.flag(Reading::off_route, !on_route);
            return {};
        }

        const Item& item = site_.items[*current()];
        Scope scope{.item = current(), .kind = item.kind};
        const Moment& moment =
            scope.yard.emplace(Moment{item, shape_, thresholds_, tick.now, tick.motion,
                                      footprint_in(item, shape_, tick.now.pose), tick.last});
        const Progress progress = manoeuvre_->update(moment, tick.readings);
        scope.completed = progress == Progress::done;
        if (scope.completed) {
            manoeuvre_.reset();
        }
        const bool strayed = !item.extent.grown(straying_m).contains(rear_axle(moment.car));
        tick.readings.flag(Reading::off_route,
                           progress == Progress::off_route || (strayed && !scope.completed));
        return scope;
    }

    std::optional<std::size_t> current() const override {
        return manoeuvre_ ? std::optional(items_[entered_ - 1]) : std::nullopt;
    }

    std::optional<std::size_t> next() const override {
        return entered_ < items_.size() ? std::optional(items_[entered_]) : std::nullopt;
    }

    bool uphill() const override {
        return manoeuvre_ && site_.items[*current()].kind == ItemKind::hill;
    }

private:
    /// Begins the next item if the front wheels have entered it. False if they have entered any other.
    bool approach(const Tick& tick) {
        const Pose& pose = tick.now.pose;
        const std::optional<std::size_t> under =
            site_.item_at(pose.position + direction(pose.yaw_rad) * shape_.wheelbase_m);
        if (!under || (entered_ > 0 && under == items_[entered_ - 1])) {
            return true;
        }
        const Item& item = site_.items[*under];
        if (under != next() || !faces_in(item, pose)) {
            return false;
        }
        manoeuvre_ = manoeuvre_for(item.kind);
        ++entered_;
        tick.voice.say(title_of(item.kind));
        return true;
    }

    const Thresholds& thresholds_;
    const CarShape& shape_;
    const Site& site_;
    std::vector<std::size_t> items_;
    std::size_t entered_ = 0;  ///< How many of them.
    std::unique_ptr<Manoeuvre> manoeuvre_;
};

}  // namespace

std::unique_ptr<Programme> yard_programme(const RuleBook& rules, const CarShape& shape, const Site& site,
                                          std::vector<std::size_t> items) {
    return std::make_unique<YardProgramme>(rules, shape, site, std::move(items));
}

}  // namespace lukao
