#pragma once

#include <nlohmann/json.hpp>

#include "lukao/editor/draft.h"
#include "lukao/editor/importer.h"
#include "lukao/editor/uploads.h"
#include "lukao/store/site_store.h"

namespace lukao {

struct SiteTools {
    SiteStore& store;
    Uploads& uploads;
    const Importer& importer;
    ImportProgress progress;
};

/// Does one of the editor's slow tasks, as web/editor/model/server.ts declares them. It may take minutes.
Result<nlohmann::json> do_site_task(const nlohmann::json& order, const SiteTools& tools);

FileShelf shelf_of(SiteStore& store);
nlohmann::json site_json(const StoredSite& site);

}  // namespace lukao
