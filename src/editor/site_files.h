#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "lukao/data/result.h"

namespace lukao {

/// A site's folder in memory: each file's bytes, by its name.
using SiteFiles = std::map<std::string, std::string>;

/// A site has only files of a few fixed names, so nothing in one can lead outside its folder.
bool is_site_file_name(std::string_view name);

/// Other files in the folder are passed over.
Result<SiteFiles> read_site_files(const std::filesystem::path& folder);

/// Makes the folder if it is missing.
Result<> write_site_files(const SiteFiles& files, const std::filesystem::path& folder);

/// An error's message, with its files named as if they were in the current folder.
std::string without_folder(std::string message, const std::filesystem::path& folder);

}  // namespace lukao
