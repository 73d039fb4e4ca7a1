#pragma once

#include "lukao/exam/yard/moment.h"

namespace lukao {

/// How far a part of the car is from a line, or over it, and where.
struct Measurement {
    double amount_m = 0.0;
    Spot spot;
};

/// The deepest contact between the car and the lines that a check names, if any is past its tolerance.
std::optional<Measurement> line_contact(const LineCheck& check, const Moment& moment);

/// The corner of the body that is furthest outside the item's bay, with the car at `pose`. None if all are
/// in.
std::optional<Measurement> outside_bay(const Moment& moment, const Pose& pose);

}  // namespace lukao
