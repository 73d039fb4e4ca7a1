#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "lukao/server/site_tasks.h"
#include "lukao/server/storage.h"

namespace lukao {

/// The editor's slow tasks, done one at a time on a thread that nothing else waits for. Use it only on
/// `loop`.
class SiteJobs {
public:
    SiteJobs(SiteStore store, Uploads& uploads, std::filesystem::path importer,
             std::chrono::milliseconds time_limit, Loop& loop);
    /// Ends the importer, and drops the jobs that have not begun.
    ~SiteJobs();

    bool has_importer() const;

    /// Returns the job's id, or nothing if too many are waiting.
    std::optional<std::string> start(std::string order);

    /// As JSON: `{progress}` until it ends, and then `{result}` or `{failure}`. Null for an unknown job.
    std::shared_ptr<const std::string> report(const std::string& id) const;

private:
    struct Job {
        std::uint64_t number = 0;
        std::shared_ptr<const std::string> report;
    };

    void set_report(const std::string& id, std::shared_ptr<const std::string> report);

    Uploads& uploads_;
    Importer importer_;
    Loop& loop_;
    std::map<std::string, Job> jobs_;
    std::uint64_t started_ = 0;
    std::uint64_t ended_ = 0;
    Keeper<SiteStore> worker_;
};

}  // namespace lukao
