#include "lukao/math/random.h"

#include <cmath>

#include "lukao/math/portable.h"

namespace lukao {

std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

double Random::uniform() {
    return static_cast<double>(next() >> 11U) * 0x1p-53;
}

double Random::uniform(double low, double high) {
    return low + (high - low) * uniform();
}

std::uint32_t Random::below(std::uint32_t count) {
    return static_cast<std::uint32_t>(((next() >> 32U) * count) >> 32U);
}

bool Random::chance(double probability) {
    return uniform() < probability;
}

double Random::exponential(double mean) {
    return -mean * portable::log(1.0 - uniform());
}

double Random::normal(double mean, double deviation) {
    // Box-Muller. The draws are separate statements so that every compiler orders them alike.
    const double radius = std::sqrt(exponential(2.0));
    const double angle = uniform(0.0, 2.0 * pi);
    return mean + deviation * radius * portable::cos(angle);
}

}  // namespace lukao
