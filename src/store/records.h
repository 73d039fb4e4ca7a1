#pragma once

#include <utility>

#include "lukao/store/accounts.h"
#include "lukao/store/classes.h"
#include "lukao/store/database.h"
#include "lukao/store/history.h"
#include "lukao/store/sessions.h"

namespace lukao {

/// The school's records, on one connection, for one thread at a time. Every call may throw sql::Failure. None
/// begins a transaction, so that the caller can make one of a check and the changes that depend on it.
struct Records {
    explicit Records(Database opened)
        : database(std::move(opened)),
          accounts(*database),
          sessions(*database),
          classes(*database),
          history(*database) {}

    Database database;
    Accounts accounts;
    Sessions sessions;
    Classes classes;
    History history;
};

}  // namespace lukao
