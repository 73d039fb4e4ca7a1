#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <string>

#include "lukao/data/result.h"
#include "lukao/files/work_folder.h"

namespace lukao {

/// Files that wait on disk for the job that will use them. None outlives the server. Any thread may call it.
class Uploads {
public:
    /// Past this many bytes in all, the oldest are dropped.
    explicit Uploads(std::size_t most_bytes);

    /// Returns its id. The name is kept as far as it is plain, since importers read a format, and a tile's
    /// place, from it.
    Result<std::string> add(std::string_view name, std::string_view bytes);

    /// Moves an upload into `folder`, and returns its path there.
    Result<std::filesystem::path> take(const std::string& id, const std::filesystem::path& folder);

private:
    struct Upload {
        std::string id;
        std::string name;
        std::size_t size = 0;
    };

    std::size_t most_bytes_;
    std::mutex mutex_;
    WorkFolder folder_;
    std::deque<Upload> waiting_;
    std::uint64_t count_ = 0;
};

}  // namespace lukao
