#include "lukao/editor/site_files.h"

#include <algorithm>
#include <array>

#include "lukao/files/file.h"

namespace lukao {
namespace {

constexpr auto site_file_names =
    std::to_array<std::string_view>({"site.toml", "plan.toml", "local.toml", "town.dat", "land.tif",
                                     "aerial.jpg", "aerial.json", "picture.jpg", "picture.json"});

}  // namespace

bool is_site_file_name(std::string_view name) {
    return std::ranges::count(site_file_names, name) > 0;
}

Result<SiteFiles> read_site_files(const std::filesystem::path& folder) {
    SiteFiles files;
    for (const std::string_view name : site_file_names) {
        if (std::error_code ignored; !std::filesystem::exists(folder / name, ignored)) {
            continue;
        }
        Result<std::string> bytes = read_file(folder / name);
        if (!bytes) {
            return error_of(bytes);
        }
        files.emplace(name, std::move(*bytes));
    }
    return files;
}

Result<> write_site_files(const SiteFiles& files, const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return failure("{}: cannot make this folder: {}", folder.string(), error.message());
    }
    for (const auto& [name, bytes] : files) {
        if (!is_site_file_name(name)) {
            return bad_input("a site has no file named {:?}", name);
        }
        if (Result<> written = write_file(folder / name, bytes); !written) {
            return written;
        }
    }
    return {};
}

std::string without_folder(std::string message, const std::filesystem::path& folder) {
    const std::string prefix = folder / "";
    for (std::size_t at = message.find(prefix); at != std::string::npos; at = message.find(prefix, at)) {
        message.erase(at, prefix.size());
    }
    return message;
}

}  // namespace lukao
