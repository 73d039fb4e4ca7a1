#pragma once

#include "lukao/content/content.h"
#include "lukao/room/fault_scenes.h"
#include "lukao/room/finished_attempt.h"
#include "lukao/room/sheet_plan.h"

namespace lukao {

/// One for each fault, with the car heading up the page; then the whole drive, with north up.
SheetPlans road_plans(const Content& content, const FinishedAttempt& attempt, std::span<const Keyframe> drive,
                      std::span<const FaultScene> scenes);

}  // namespace lukao
