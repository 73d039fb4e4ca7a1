#include "lukao/math/portable.h"

#include <algorithm>
#include <cmath>

// Each function reduces its argument until a short Taylor series converges. Only operations that IEEE 754
// defines exactly are used: + - * /, sqrt, floor, frexp and ldexp.
namespace lukao::portable {
namespace {

// Constants split in two, so that multiplying the high part by a small integer is exact.
constexpr double half_pi_high = 1.57079632673412561417;
constexpr double half_pi_low = 6.07710050650619224932e-11;
constexpr double ln2_high = 6.93147180369123816490e-01;
constexpr double ln2_low = 1.90821492927058770002e-10;

/// 1 - x²/(n(n+1)) + x⁴/(n(n+1)(n+2)(n+3)) - ...: the cosine for n = 1, sin(x)/x for n = 2.
template <int n>
double circular_series(double x) {
    const double square = x * x;
    double sum = 1.0;
#pragma GCC unroll 8
    for (int k = n + 14; k >= n; k -= 2) {
        sum = 1.0 - sum * square * (1.0 / (k * (k + 1)));
    }
    return sum;
}

/// 1 + t/3 + t²/5 + ...: atan(x)/x for t = -x², atanh(x)/x for t = x². For |x| up to 0.2.
double odd_series(double t) {
    double sum = 0.0;
#pragma GCC unroll 11
    for (int k = 21; k >= 1; k -= 2) {
        sum = 1.0 / k + sum * t;
    }
    return sum;
}

double shifted_sine(double radians, double quarter_turns) {
    const double quarters = std::floor(radians * (2.0 / pi) + 0.5);
    const double rest = (radians - quarters * half_pi_high) - quarters * half_pi_low;
    const double shifted = quarters + quarter_turns;
    const double quadrant = shifted - 4.0 * std::floor(shifted / 4.0);
    const bool odd = quadrant == 1.0 || quadrant == 3.0;
    const double value = odd ? circular_series<1>(rest) : rest * circular_series<2>(rest);
    return quadrant >= 2.0 ? -value : value;
}

/// For a ratio in [0, 1].
double small_atan(double ratio) {
    const double half = ratio / (1.0 + std::sqrt(1.0 + ratio * ratio));
    const double quarter = half / (1.0 + std::sqrt(1.0 + half * half));
    return 4.0 * quarter * odd_series(-quarter * quarter);
}

}  // namespace

double sin(double radians) {
    return shifted_sine(radians, 0.0);
}

double cos(double radians) {
    return shifted_sine(radians, 1.0);
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0.0 && up == 0.0) {
        return 0.0;
    }
    const double acute = up <= across ? small_atan(up / across) : pi / 2.0 - small_atan(across / up);
    const double angle = x < 0.0 ? pi - acute : acute;
    return y < 0.0 ? -angle : angle;
}

double exp(double x) {
    if (std::isnan(x)) {
        return x;
    }
    // Beyond these the result is zero or infinite anyway.
    const double bounded = std::clamp(x, -800.0, 800.0);
    const double doublings = std::floor(bounded / std::numbers::ln2 + 0.5);
    const double rest = (bounded - doublings * ln2_high) - doublings * ln2_low;
    double sum = 1.0;
#pragma GCC unroll 13
    for (int k = 13; k >= 1; --k) {
        sum = 1.0 + sum * rest * (1.0 / k);
    }
    return std::ldexp(sum, static_cast<int>(doublings));
}

double log(double x) {
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2.0) {
        mantissa *= 2.0;
        --exponent;
    }
    const double ratio = (mantissa - 1.0) / (mantissa + 1.0);
    return exponent * ln2_high + (2.0 * ratio * odd_series(ratio * ratio) + exponent * ln2_low);
}

}  // namespace lukao::portable

namespace lukao {

double wrap_angle(double radians) {
    return radians - 2.0 * pi * std::floor(radians / (2.0 * pi) + 0.5);
}

}  // namespace lukao
