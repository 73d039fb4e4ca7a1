#pragma once

#include <numbers>

/// Elementary functions that give the same bits on every platform. The C library's differ between native code
/// and WebAssembly, and even between processors, which would make a replayed drive diverge.
/// Each is within 1e-14 of the true value (relative, for exp and log).
namespace lukao::portable {

/// Accurate for |radians| up to 1e5.
double sin(double radians);
double cos(double radians);
/// In [-pi, pi]; 0 at the origin.
double atan2(double y, double x);
double exp(double x);
/// For x > 0.
double log(double x);

}  // namespace lukao::portable

namespace lukao {

inline constexpr double pi = std::numbers::pi;

constexpr double to_radians(double degrees) {
    return degrees * (pi / 180.0);
}

constexpr double to_degrees(double radians) {
    return radians * (180.0 / pi);
}

/// The same direction, in [-pi, pi].
double wrap_angle(double radians);

}  // namespace lukao
