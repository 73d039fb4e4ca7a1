#pragma once

#include <cstdint>

namespace lukao {

/// A seeded generator (SplitMix64) whose distributions, unlike those of <random>, are the same on every
/// platform. Not for secrets.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();
    /// In [0, 1).
    double uniform();
    double uniform(double low, double high);
    /// In [0, count), for count > 0.
    std::uint32_t below(std::uint32_t count);
    bool chance(double probability);
    double exponential(double mean);
    double normal(double mean, double deviation);

private:
    std::uint64_t state_;
};

}  // namespace lukao
