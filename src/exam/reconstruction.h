#pragma once

#include <vector>

#include "lukao/exam/observation.h"

namespace lukao {

/// Turns two or more logged poses, at any rate, into an observation for every tick, with speeds. The log's
/// noise is measured from the log itself and smoothed only as far as it needs, so that a parked car with a
/// wandering fix stands still while one that creeps does not.
std::vector<Observation> reconstruct_drive(std::vector<Observation> log, double standing_mps);

}  // namespace lukao
