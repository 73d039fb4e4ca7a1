#pragma once

#include <cstdint>
#include <vector>

namespace lukao {

/// Limits on how far each of some heights may lie above others: a system of difference constraints.
class GradeLimits {
public:
    using Heights = std::vector<double>;

    explicit GradeLimits(std::size_t count) : links_(count), gaps_(count) {}

    /// `other` may be this much higher or lower than `one`.
    void link(std::size_t one, std::size_t other, double most_rise_m);

    /// The highest heights within the links that are nowhere above those given, or with a `sign` of -1, the
    /// lowest that are nowhere below. A height that is NaN is free, and comes out infinite if all that it is
    /// linked to are.
    Heights envelope(const Heights& heights_m, double sign) const;

    /// Puts `upper` at least `gap_m` above `lower` for good, by raising it or else by sinking the other, with
    /// whatever must follow. The heights must be within the limits already. If the limits forbid it, nothing
    /// changes.
    void part(std::size_t upper, std::size_t lower, double gap_m, bool raise, Heights& heights_m);

private:
    struct Link {
        std::uint32_t other = 0;
        float most_rise_m = 0.0F;
    };

    /// How far another must lie below this one, or if negative, above it.
    struct Gap {
        std::size_t other = 0;
        double above_m = 0.0;
    };

    std::vector<std::vector<Link>> links_;
    std::vector<std::vector<Gap>> gaps_;
};

}  // namespace lukao
