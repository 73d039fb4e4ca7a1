#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "lukao/data/result.h"
#include "lukao/server/http.h"

namespace lukao {

/// The page's files, read once. No request touches the disk, so none can name a file outside the folder,
/// and a rebuild cannot pair a running server with another version's WebAssembly.
class Page {
public:
    static Result<Page> load(const std::filesystem::path& folder);

    /// `path` begins with a slash.
    void add(const std::string& path, const std::shared_ptr<const std::string>& bytes);

    HttpResponse get(const HttpRequest& request) const;

private:
    struct File {
        std::shared_ptr<const std::string> bytes;
        std::string etag;
    };

    std::map<std::string, File> files_;  ///< By path, from the first slash.
};

}  // namespace lukao
