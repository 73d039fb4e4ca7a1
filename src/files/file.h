#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "lukao/data/result.h"

namespace lukao {

/// A file's bytes, or an error that names it and the cause.
Result<std::string> read_file(const std::filesystem::path& path);

/// Each file's bytes, by its path within a folder.
using FolderContents = std::map<std::string, std::string>;

/// With the folders inside it. It must exist.
Result<FolderContents> read_folder(const std::filesystem::path& folder);

/// Creates or replaces a file.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, but on failure the file is left as it was.
Result<> replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a folder and its parents, unless they exist.
Result<> make_folder(const std::filesystem::path& path);

/// The folder that holds `content/` and `web/`: share/lukao, beside the folder of the running program.
std::filesystem::path resource_folder();

/// lukao-site, beside the running program. It may not have been built.
std::filesystem::path importer_program();

}  // namespace lukao
