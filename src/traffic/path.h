#pragma once

#include <array>
#include <optional>
#include <span>

#include "lukao/traffic/atlas.h"
#include "lukao/traffic/rect.h"

namespace lukao::traffic {

/// A vehicle's axles lie this share of its length from each end, and both keep to its path. That makes it cut
/// the inside of a bend by as much as its corners swing outside.
inline constexpr double overhang_share = 0.15;

struct Leg {
    LaneId lane = 0;
    double start_m = 0.0;
    double end_m = 0.0;
    std::uint32_t ticket = 0;  ///< The place of the vehicle's claim on it, in the order of all claims.
};

/// A smooth move off the centre line and back. A change of lane is only the way back, to the new lane's.
struct Swerve {
    double left_m = 0.0;
    Interval out_m;
    Interval back_m;

    double left_at(double at_m) const;
};

/// The lanes under a vehicle and ahead of it. Distances along it are readings of the vehicle's odometer.
class Path {
public:
    Path() = default;
    Path(const Atlas& atlas, LaneId lane, double start_m);

    std::span<const Leg> legs() const {
        return {legs_.data(), count_};
    }

    bool has_space_for(std::size_t legs) const {
        return count_ + legs <= legs_.size();
    }

    /// The first or last leg, for a place beyond the ends.
    std::size_t index_at(double at_m) const {
        std::size_t index = 0;
        while (index + 1 < count_ && at_m > legs_[index].end_m) {
            ++index;
        }
        return index;
    }

    const Leg& leg_at(double at_m) const {
        return legs_[index_at(at_m)];
    }

    void append(const Atlas& atlas, LaneId lane);
    void set_ticket(Interval stretch_m, std::uint32_t ticket);
    void forget_before(double at_m);
    void forget_after(double at_m);

    Rect outline(const Atlas& atlas, double nose_m, Vec2 size_m) const;
    /// How far a vehicle can go from `nose_m.from` before it touches an obstacle, if it does by `nose_m.to`.
    std::optional<double> room_before(const Atlas& atlas, Interval nose_m, Vec2 size_m,
                                      const Rect& obstacle) const;

    std::optional<Swerve> swerve;

private:
    Vec2 point(const Atlas& atlas, double at_m) const;

    std::size_t count_ = 0;
    std::array<Leg, 24> legs_;
};

}  // namespace lukao::traffic
