#pragma once

#include "lukao/content/content.h"
#include "lukao/room/finished_attempt.h"
#include "lukao/room/sheet_plan.h"

namespace lukao {

/// One for each item entered; then the whole course, for a mock test or a fault between items.
SheetPlans yard_plans(const Content& content, const Course& course, const FinishedAttempt& attempt,
                      std::span<const Keyframe> drive);

}  // namespace lukao
