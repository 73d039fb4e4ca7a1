#pragma once

#include <algorithm>
#include <vector>

#include "lukao/site/network.h"

namespace lukao::traffic {

/// How hard drivers brake for what they have seen coming.
inline constexpr double gentle_mps2 = 1.8;

/// The lanes, measured about every metre, so that a place on one or the lanes at a place are quick to find.
class Atlas {
public:
    struct Piece {
        LaneId lane = 0;
        Interval along_m;
    };

    /// The network must outlive it.
    explicit Atlas(const Network& network);

    double length_m(LaneId lane) const {
        return lanes_[lane].length_m;
    }

    /// Beyond its ends a lane runs straight on.
    Vec2 point(LaneId lane, double along_m) const {
        const auto [sample, fraction] = find(lane, along_m);
        return sample[0].point + (sample[1].point - sample[0].point) * fraction;
    }

    /// With its rough height.
    Vec3 location(LaneId lane, double along_m) const {
        return {point(lane, along_m), network_.lanes[lane].height_m(along_m)};
    }

    Vec2 heading(LaneId lane, double along_m) const;

    /// The most that the limit, school zones and bends allow, including those further along the lane.
    double speed_mps(LaneId lane, double along_m) const {
        const auto [sample, fraction] = find(lane, std::clamp(along_m, 0.0, length_m(lane)));
        return sample[0].speed_mps + (sample[1].speed_mps - sample[0].speed_mps) * fraction;
    }

    /// The greatest curvature on a stretch, in 1/m.
    double sharpest(LaneId lane, Interval along_m) const;
    /// Where a point lies by a lane, given roughly how far along that is.
    Station station(LaneId lane, Vec2 target, double guess_m) const;

    /// Replaces `found` by pieces that include all of the centre lines inside a box.
    void pieces_in(const Box& box, std::vector<Piece>& found) const;
    /// Replaces `found` by the nearest place on each lane that passes within a distance, on the same level.
    void places_near(const Vec3& target, double distance_m, std::vector<LanePlace>& found) const;

private:
    struct Sample {
        Vec2 point{0.0};
        Vec2 heading{0.0};
        double speed_mps = 0.0;
        double curvature = 0.0;
    };

    struct Measured {
        std::size_t first = 0;  ///< Into samples_.
        double steps = 1.0;     ///< One fewer than its samples.
        double steps_per_m = 1.0;
        double length_m = 0.0;
    };

    /// A piece in one square of a grid.
    struct Filed {
        std::pair<int, int> square;
        Piece piece;
    };

    /// The sample before a place, and how far it is from there to the next.
    std::pair<const Sample*, double> find(LaneId lane, double along_m) const {
        const Measured& measured = lanes_[lane];
        const double steps = along_m * measured.steps_per_m;
        const auto step = static_cast<int>(std::clamp(steps, 0.0, measured.steps - 1.0));
        return {&samples_[measured.first + step], steps - step};
    }

    void measure(const Network& network, LaneId id);
    void file(LaneId lane);
    template <class Visit>
    void visit_pieces(const Box& box, Visit visit) const;

    const Network& network_;
    std::vector<Measured> lanes_;
    std::vector<Sample> samples_;
    std::vector<Filed> grid_;  ///< In order of square.
};

}  // namespace lukao::traffic
