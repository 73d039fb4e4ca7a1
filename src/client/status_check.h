#pragma once

#include "lukao/protocol/session.h"

namespace lukao {

/// Whether all that a status names is on the site, so that a caller may index with it.
bool fits(const Status& status, const Site& site);

}  // namespace lukao
