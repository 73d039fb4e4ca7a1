#pragma once

#include <cstddef>

#include "lukao/editor/site_files.h"

// A site as one file: a zip of its folder.

namespace lukao {

inline constexpr std::size_t most_unpacked_bytes = std::size_t{256} << 20U;

Result<std::string> pack_site(const SiteFiles& files);

/// The site's files may lie in one folder of the zip. Files of other names are passed over. Nothing is
/// written to disk.
Result<SiteFiles> unpack_site(std::string_view zip, std::size_t most_bytes = most_unpacked_bytes);

}  // namespace lukao
