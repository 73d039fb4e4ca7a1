#pragma once

#include "lukao/bot/road/outlook.h"
#include "lukao/bot/road/way.h"

namespace lukao {

/// Tells the lapses of the places that a drive has reached. content/bot/subject3.toml lists them.
void pass_marks(const Outlook& outlook, const Way& way);

}  // namespace lukao
