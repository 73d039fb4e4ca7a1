#include "lukao/store/site_store.h"

#include <algorithm>

#include "lukao/store/queries.h"
#include "lukao/store/tokens.h"

namespace lukao {
namespace {

constexpr std::size_t site_id_length = 10;

std::string insert_site_file(sql::Connection& database, const std::string& bytes) {
    std::string id = secret_hash(bytes);
    database.run(
        "INSERT INTO files (id, added_at, bytes) VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET added_at "
        "= ?2",
        id, unix_time_s(), sql::Blob(bytes));
    return id;
}

void insert_site_content(sql::Connection& database, const Content& content, const SiteStore::Files& files) {
    insert_content(database, content.revision, content.bundle);
    for (const auto& [name, bytes] : files) {
        if (name.starts_with("aerial.")) {
            database.run(
                "INSERT INTO content_files (revision, name, file) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                content.revision, name, insert_site_file(database, bytes));
        }
    }
}

/// With its standing room.
std::string insert_site(sql::Connection& database) {
    std::string id = random_token(site_id_length);
    database.run("INSERT INTO sites (id) VALUES (?)", id);
    insert_room(database, {.id = id, .site = id});
    return id;
}

SiteRevision read_revision(const sql::Row& row) {
    return {.id = row.text("id"),
            .number = row.small_integer("number"),
            .saved_at = row.text("saved_at"),
            .name = {row.text("name_zh"), row.text("name_en")},
            .drivable = !row.is_null("content")};
}

}  // namespace

Result<std::string> SiteStore::add_file(const std::string& bytes) {
    return guarded([&] { return insert_site_file(*database_, bytes); });
}

Result<std::optional<std::string>> SiteStore::file(const std::string& id) {
    return guarded([&] { return database_->text("SELECT bytes FROM files WHERE id = ?", id); });
}

Result<> SiteStore::sweep_files() {
    return guarded([&] {
        database_->run(
            "DELETE FROM files WHERE added_at < ? "
            "AND id NOT IN (SELECT file FROM revision_files UNION SELECT file FROM content_files)",
            unix_time_s() - (7 * day_s));
    });
}

Result<> SiteStore::add_content(const Content& content, const Files& files) {
    return guarded([&] {
        sql::Transaction transaction(*database_);
        insert_site_content(*database_, content, files);
        transaction.commit();
    });
}

Result<std::optional<std::string>> SiteStore::content_file(const std::string& revision,
                                                           const std::string& name) {
    return guarded([&] {
        return database_->text(
            "SELECT bytes FROM content_files JOIN files ON file = id WHERE revision = ? AND name = ?",
            revision, name);
    });
}

Result<StoredSite> SiteStore::add_revision(std::string site, const Text& name, const Files& files,
                                           const Content* content) {
    return guarded([&] {
        sql::Transaction transaction(*database_);
        // Saving a site that has been taken off the list puts it back; saving an unknown one loses nothing.
        if (database_->run("UPDATE sites SET removed = 0 WHERE id = ?", site) == 0) {
            site = insert_site(*database_);
        }
        if (content != nullptr) {
            insert_site_content(*database_, *content, files);
        }
        const std::string id = random_token(site_id_length);
        const std::vector<sql::Row> added = database_->rows(
            "INSERT INTO site_revisions (id, site, number, saved_at, name_zh, name_en, content) "
            "SELECT ?1, ?2, count(*) + 1, ?3, ?4, ?5, nullif(?6, '') FROM site_revisions WHERE site = ?2 "
            "RETURNING *",
            id, site, utc_text(), name.zh, name.en, content == nullptr ? std::string() : content->revision);
        for (const auto& [file_name, bytes] : files) {
            database_->run("INSERT INTO revision_files (revision, name, file) VALUES (?, ?, ?)", id,
                           file_name, insert_site_file(*database_, bytes));
        }
        transaction.commit();
        return StoredSite{site, {read_revision(added.front())}};
    });
}

Result<SiteStore::Files> SiteStore::files_of(const std::string& revision) {
    return guarded([&] {
        Files files;
        for (const sql::Row& row : database_->rows(
                 "SELECT name, bytes FROM revision_files JOIN files ON file = id WHERE revision = ?",
                 revision)) {
            files[row.text("name")] = row.text("bytes");
        }
        return files;
    });
}

Result<std::vector<StoredSite>> SiteStore::sites() {
    return guarded([&] {
        const std::vector<sql::Row> rows = database_->rows(
            "SELECT * FROM site_revisions WHERE site IN (SELECT id FROM sites WHERE removed = 0) "
            "ORDER BY saved_at DESC, number DESC");
        std::vector<StoredSite> list;
        for (const sql::Row& row : rows) {
            const auto known = std::ranges::find(list, row.text("site"), &StoredSite::id);
            StoredSite& site = known == list.end() ? list.emplace_back(StoredSite{row.text("site")}) : *known;
            site.revisions.push_back(read_revision(row));
        }
        for (StoredSite& site : list) {
            // The clock may have been put back between two of them.
            std::ranges::sort(site.revisions, std::greater(), &SiteRevision::number);
        }
        return list;
    });
}

Result<bool> SiteStore::remove(const std::string& site) {
    return guarded([&] { return database_->run("UPDATE sites SET removed = 1 WHERE id = ?", site) > 0; });
}

}  // namespace lukao
