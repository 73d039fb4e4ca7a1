#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lukao/files/voice_script.h"

// A clip is a sound file that is named after what it says, so words that have been changed never get the old
// clip.

namespace lukao {

struct Clip {
    std::filesystem::path file;
    std::shared_ptr<const std::string> bytes;
    std::string extension;  ///< For what the bytes are, whatever the file's is.
    bool in_script =
        false;  ///< If not, it may be for a site that was reworded in the editor, or be misnamed.
};

/// By the exact words.
using Clips = std::map<std::string, Clip>;

/// Where scripts/make-voice puts its clips. It need not exist.
std::filesystem::path generated_voice_folder();

/// Every sound file in a folder and the folders inside it. An error names the file and the cause.
Result<Clips> load_clips(const std::filesystem::path& folder, const std::vector<Phrase>& script);

inline constexpr std::string_view unmatched_recording =
    "nothing in these rules is worded as this recording is named, so it plays only on a site that says "
    "exactly that";

struct VoiceClips {
    std::vector<Phrase> script;
    Clips generated;
    Clips recorded;

    /// `recordings` is a school's own folder, or empty.
    static Result<VoiceClips> load(const Content& content, const std::filesystem::path& recordings);

    /// The recordings that are of nothing in the script.
    std::vector<std::string> unmatched() const;

    /// The bytes of /voice.json and of the clips that it lists, by the path at which each is served.
    std::map<std::string, std::shared_ptr<const std::string>> served_files() const;
};

}  // namespace lukao
