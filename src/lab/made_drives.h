#pragma once

#include "lukao/lab/drive.h"

namespace lukao::lab {

/// The drive of Zhang and others, as far as their figures reveal it: straight, speeding up and slowing down
/// by turns at 5.6 m/s².
Drive surging_drive();

/// Two minutes of bends at up to 70 km/h, an emergency stop, reversing and creeping.
Drive road_drive();

}  // namespace lukao::lab
