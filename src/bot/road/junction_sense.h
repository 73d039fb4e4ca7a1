#pragma once

#include "lukao/bot/road/outlook.h"
#include "lukao/bot/road/way.h"

namespace lukao {

/// Decides whether the bot may go into the next junction, and on through it.
class JunctionSense {
public:
    /// The most that lights, signs and those with priority allow.
    double speed_mps(const Outlook& outlook, const Way& way);

private:
    bool may_enter(const Outlook& outlook, const Way& way, const Lane& connection);
    /// How soon anyone could reach a conflict.
    double soonest_arrival_s(const Outlook& outlook, const Conflict& conflict) const;
    bool barges_in(const Outlook& outlook, const Lane& connection);

    std::size_t step_ = 0;
    double waited_s_ = 0.0;  ///< At this junction, with nothing but other traffic in the way.
    bool stopped_ = false;   ///< At its line.
    bool barging_ = false;
};

}  // namespace lukao
