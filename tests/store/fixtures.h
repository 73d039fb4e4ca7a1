#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

#include "lukao/store/records.h"
#include "lukao/store/store.h"
#include "support/must.h"
#include "support/postgres.h"
#include "support/scratch_folder.h"

namespace lukao {

template <class T>
std::string complaint(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

inline const std::string sample_revision = "00000000deadbeef";

/// With LUKAO_TEST_POSTGRES set, each data folder stands for a database of its own in PostgreSQL.
inline DatabasePlace place_of(const std::filesystem::path& folder) {
    if (std::getenv("LUKAO_TEST_POSTGRES") == nullptr) {
        return folder;
    }
    static Postgres postgres;
    static std::map<std::filesystem::path, std::string> urls;
    if (!urls.contains(folder)) {
        urls[folder] = postgres.new_database();
    }
    return {folder, urls[folder]};
}

template <class Kept>
Kept opened(const std::filesystem::path& folder) {
    return must(open_store<Kept>(place_of(folder)));
}

inline std::vector<AttemptSummary> attempts_in(const std::filesystem::path& folder,
                                               const std::string& driver_key) {
    return opened<Records>(folder).history.attempts(guest_with_key(driver_key));
}

inline Store store_with_content(const std::filesystem::path& folder) {
    auto store = opened<Store>(folder);
    must(store.add_content(sample_revision, R"({"site":"old"})"));
    return store;
}

inline FinishedAttempt sample_attempt(const std::string& driver_key, int score = 90) {
    FinishedAttempt attempt;
    attempt.driver_key = driver_key;
    attempt.name = "李雷'); --";
    attempt.licence_class = LicenceClass::c1;
    attempt.mode = Mode::practice;
    attempt.item = ItemKind::s_curve;
    attempt.outcome = Outcome::passed;
    attempt.marks.score = score;
    attempt.content_revision = sample_revision;
    attempt.recording = {0, 255, 0, 7};
    attempt.sheet_json = R"({"format":1})";
    return attempt;
}

/// A mock test in the yard, of one item. If it is failed, that is by driving over a line.
inline FinishedAttempt sample_test(const std::string& account, bool passed) {
    FinishedAttempt attempt = sample_attempt("a-key", passed ? 100 : 0);
    attempt.account = account;
    attempt.mode = Mode::test;
    attempt.item.reset();
    attempt.outcome = passed ? Outcome::passed : Outcome::failed;
    attempt.sheet_json = fmt::format(
        R"({{"item": null, "pass_score": 80, "faults": [{}],
             "items": [{{"kind": "bay", "from_s": 0, "to_s": 9, "completed": true}}]}})",
        passed
            ? ""
            : R"({"rule": "line", "points": 100, "t_s": 9, "title": {"zh": "压线", "en": "Over a line"}})");
    return attempt;
}

/// Changes a data folder's database behind the store's back.
inline void run_sql(const std::filesystem::path& folder, const std::string& sql) {
    if (const DatabasePlace place = place_of(folder); !place.url.empty()) {
        must(sql::open_postgres(place.url))->change_schema(sql);
    } else {
        SQLite::Database(folder / "lukao.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 30'000).exec(sql);
    }
}

/// Makes the last step of storing any attempt fail.
inline void break_saving(const std::filesystem::path& folder) {
    run_sql(folder, "ALTER TABLE attempt_files RENAME TO mislaid");
}

inline void mend_saving(const std::filesystem::path& folder) {
    run_sql(folder, "ALTER TABLE mislaid RENAME TO attempt_files");
}

}  // namespace lukao
