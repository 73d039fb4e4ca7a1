#include "lukao/store/spool.h"

#include "lukao/sql/sqlite.h"

namespace lukao {

Spool::Spool() : file_(sql::open_temporary_sqlite()) {
    file_->change_schema(
        "CREATE TABLE pieces (reel INTEGER, bytes BLOB); CREATE INDEX by_reel ON pieces (reel)");
}

void Spool::append(Reel reel, const Bytes& piece) {
    try {
        if (!overflow_.contains(reel)) {
            file_->run("INSERT INTO pieces VALUES (?, ?)", reel, sql::Blob(piece));
            return;
        }
    } catch (const sql::Failure&) {
        overflow_.try_emplace(reel);
    }
    Bytes& kept = overflow_.at(reel);
    kept.insert(kept.end(), piece.begin(), piece.end());
}

Result<Bytes> Spool::take(Reel reel) {
    const auto overflow = overflow_.extract(reel);
    Bytes whole;
    try {
        for (const sql::Row& row :
             file_->rows("SELECT bytes FROM pieces WHERE reel = ? ORDER BY rowid", reel)) {
            const std::string& piece = row.text("bytes");
            whole.insert(whole.end(), piece.begin(), piece.end());
        }
        file_->run("DELETE FROM pieces WHERE reel = ?", reel);
    } catch (const sql::Failure& error) {
        return failure("the temporary file that held the recording failed: {}", error.what());
    }
    if (overflow) {
        whole.insert(whole.end(), overflow.mapped().begin(), overflow.mapped().end());
    }
    return whole;
}

}  // namespace lukao
