#pragma once

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <vector>

namespace lukao {

/// The files in one folder of the recordings that may lie beside the checkout. None if they are absent.
inline std::vector<std::filesystem::path> outside_files(std::string_view folder) {
    const auto path = std::filesystem::path(LUKAO_SOURCE_DIR).parent_path() / "shared" / "data" / folder;
    std::error_code absent;
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(path, absent), {});
    std::ranges::sort(files);
    return files;
}

}  // namespace lukao
