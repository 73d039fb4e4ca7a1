#pragma once

#include <span>

#include "lukao/sql/connection.h"

namespace lukao {

struct Migration {
    const char* schema;
    /// Then fills in what SQL alone cannot work out. May be null.
    void (*convert)(sql::Connection&) = nullptr;
};

/// Migration n takes a database from version n - 1 to n. Once released, a migration never changes.
std::span<const Migration> migrations();

}  // namespace lukao
