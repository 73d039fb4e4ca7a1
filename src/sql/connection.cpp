#include "lukao/sql/connection.h"

namespace lukao::sql {

Transaction::Transaction(Connection& connection) : connection_(&connection) {
    connection.begin();
}

Transaction::~Transaction() {
    if (connection_ != nullptr) {
        connection_->end(false);
    }
}

void Transaction::commit() {
    connection_->end(true);
    connection_ = nullptr;
}

}  // namespace lukao::sql
