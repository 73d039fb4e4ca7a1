#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lukao/content/content.h"
#include "lukao/store/database.h"

namespace lukao {

struct SiteRevision {
    std::string id;
    int number = 0;        ///< Counted from 1 in its site.
    std::string saved_at;  ///< ISO 8601, in UTC.
    Text name;
    bool drivable = false;
};

struct StoredSite {
    std::string id;                       ///< Also that of its standing room.
    std::vector<SiteRevision> revisions;  ///< Newest first.
};

/// The sites that have been saved, and their files. A file is stored once, under its hash, however many
/// revisions have it. Use it from one thread at a time.
class SiteStore {
public:
    using Files = std::map<std::string, std::string>;  ///< Bytes by name.

    explicit SiteStore(Database database) : database_(std::move(database)) {}

    /// Returns its id.
    Result<std::string> add_file(const std::string& bytes);
    Result<std::optional<std::string>> file(const std::string& id);
    /// Forgets the files that were added over a week ago and belong to nothing.
    Result<> sweep_files();

    /// Lets rooms be made on this content, and keeps those of `files` that learners download with it.
    Result<> add_content(const Content& content, const Files& files);
    Result<std::optional<std::string>> content_file(const std::string& revision, const std::string& name);

    /// An empty id makes a new site. `content` is null if the site cannot be driven as it is. Returns the
    /// site with only its new revision.
    Result<StoredSite> add_revision(std::string site, const Text& name, const Files& files,
                                    const Content* content);
    /// Empty if there is no such revision.
    Result<Files> files_of(const std::string& revision);

    /// The most recently saved comes first.
    Result<std::vector<StoredSite>> sites();
    /// Takes a site off the list. Its rooms and recordings keep their content. False if there is none.
    Result<bool> remove(const std::string& site);

private:
    Database database_;
};

}  // namespace lukao
