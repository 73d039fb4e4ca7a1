#pragma once

#include <cstddef>
#include <filesystem>

#include "lukao/files/content_files.h"

// The static folder for play with no server; web/solo/host.ts reads it.

namespace lukao {

struct SoloFolderSettings {
    ContentFiles content;
    std::filesystem::path recordings;  ///< Of the prompts; see VoiceClips.
    int bots = 5;
};

struct SoloReport {
    std::size_t files = 0;
    std::size_t bytes = 0;
};

/// `folder` is new, empty, or one that this has written before. Nothing in it is removed.
Result<SoloReport> write_solo_folder(const SoloFolderSettings& settings, const std::filesystem::path& folder);

}  // namespace lukao
