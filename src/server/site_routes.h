#pragma once

#include <vector>

#include "lukao/server/route_table.h"
#include "lukao/server/server.h"
#include "lukao/server/site_jobs.h"

namespace lukao {

/// The saved sites, and all that the editor asks for. Use it only on `loop`.
class SiteRoutes {
public:
    /// Each store gets a thread: one for quick answers, and one for jobs.
    SiteRoutes(const ServerSettings& settings, SiteStore desk, SiteStore workshop, Loop& loop);

    std::vector<GuardedRoute> routes();

private:
    void get_drivable_sites(const Admitted& call);
    void get_content_file(std::string_view name, std::string_view type, const Admitted& call);
    void get_kit(const Admitted& call);
    void get_sites(const Admitted& call);
    void delete_site(const Admitted& call);
    void get_draft(const Admitted& call);
    void get_archive(const Admitted& call);
    void post_picture(const Admitted& call);
    void get_picture(const Admitted& call);
    void post_upload(const Admitted& call);
    void post_sketch(const Admitted& call);
    void post_job(const Admitted& call);
    void get_job(const Admitted& call);

    /// Responds with what `work` makes on the desk's thread.
    void answer(const Admitted& call, std::function<Result<HttpResponse>(SiteStore&)> work);
    /// On the desk's thread.
    const Result<nlohmann::json>& kit();

    Loop& loop_;
    std::optional<Result<nlohmann::json>> kit_;
    Uploads uploads_;
    SiteJobs jobs_;
    Keeper<SiteStore> desk_;
};

}  // namespace lukao
