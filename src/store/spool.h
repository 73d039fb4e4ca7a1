#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "lukao/data/result.h"
#include "lukao/protocol/session.h"
#include "lukao/sql/connection.h"

namespace lukao {

/// Holds the pieces of recordings that are still being made, in a temporary file that ends with the process.
/// What the file will not take stays in memory. For one thread at a time, which it may keep waiting.
class Spool {
public:
    /// Names one recording.
    using Reel = std::int64_t;

    Spool();

    void append(Reel reel, const Bytes& piece);
    /// All of a reel's pieces, joined. It then forgets them.
    Result<Bytes> take(Reel reel);

private:
    std::unique_ptr<sql::Connection> file_;
    /// For each reel, the piece that the file refused and all that came after it.
    std::map<Reel, Bytes> overflow_;
};

}  // namespace lukao
