#include "lukao/files/voice_clips.h"

#include <nlohmann/json.hpp>
#include <set>

#include "lukao/files/file.h"
#include "lukao/math/hash.h"

namespace lukao {
namespace {

using ServedFiles = std::map<std::string, std::shared_ptr<const std::string>>;

/// Ten seconds of sound as it is on a CD. A phone must fetch a clip before the words are stale.
constexpr std::uintmax_t longest_clip_bytes = 2'000'000;

/// Only the formats that both Safari 15 and Chrome 87 play.
std::string_view extension_for(std::string_view bytes) {
    constexpr std::size_t shortest_sound = 128;
    if (bytes.size() < shortest_sound) {
        return "";
    }
    const auto byte = [&](std::size_t index) {
        return static_cast<unsigned char>(bytes[index]);
    };
    if (bytes.starts_with("ID3") || (byte(0) == 0xFF && (byte(1) & 0xE6U) == 0xE2)) {
        return ".mp3";
    }
    if (bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE") {
        return ".wav";
    }
    return bytes.substr(4, 4) == "ftyp" && bytes.substr(8, 3) != "3gp" ? ".m4a" : "";
}

/// What systems leave in a folder, and notes.
bool is_clutter(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    return name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini" ||
           file.extension() == ".txt";
}

bool is_utf8(const std::string& text) {
    using Handler = nlohmann::json::error_handler_t;
    const nlohmann::json value = text;
    return value.dump(-1, ' ', false, Handler::ignore) == value.dump(-1, ' ', false, Handler::replace);
}

Result<Clip> load_clip(const std::filesystem::path& file) {
    if (!is_utf8(file.stem().string())) {
        return bad_input(
            "{}: its name is not UTF-8; if it came in a zip file from Windows, unpack that with "
            "`unzip -O GBK`",
            file.string());
    }
    std::error_code error;
    if (const std::uintmax_t size = std::filesystem::file_size(file, error);
        !error && size > longest_clip_bytes) {
        return bad_input("{}: it has {} kB, and a clip may have {}; trim it, or save it as MP3",
                         file.string(), size / 1000, longest_clip_bytes / 1000);
    }
    Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return error_of(bytes);
    }
    const std::string extension(extension_for(*bytes));
    if (extension.empty()) {
        return bad_input("{}: it is not MP3, M4A or WAV sound, which are what every phone can play",
                         file.string());
    }
    return Clip{file, std::make_shared<const std::string>(std::move(*bytes)), extension};
}

Result<std::set<std::filesystem::path>> sound_files_in(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(folder, error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (!entry->is_directory(ignored) && !is_clutter(entry->path())) {
            files.insert(entry->path());
        }
    }
    if (error) {
        return bad_input("{}: the folder of recordings cannot be read: {}", folder.string(), error.message());
    }
    return files;
}

nlohmann::json serve_clips(const Clips& clips, ServedFiles& files) {
    nlohmann::json list = nlohmann::json::object();
    for (const auto& [words, clip] : clips) {
        Hash hash;
        hash.add(*clip.bytes);
        const std::string address = fmt::format("assets/voice/{:016x}{}", hash.value(), clip.extension);
        files["/" + address] = clip.bytes;
        list[words] = address;
    }
    return list;
}

}  // namespace

std::filesystem::path generated_voice_folder() {
    return resource_folder() / "voice";
}

Result<Clips> load_clips(const std::filesystem::path& folder, const std::vector<Phrase>& script) {
    const auto files = sound_files_in(folder);
    if (!files) {
        return error_of(files);
    }
    std::multimap<std::string, std::string> words_by_bare;
    for (const Phrase& phrase : script) {
        words_by_bare.emplace(bare_words(phrase.words), phrase.words);
    }
    Clips clips;
    std::map<std::string, std::filesystem::path> taken;
    for (const std::filesystem::path& file : *files) {
        Result<Clip> clip = load_clip(file);
        if (!clip) {
            return error_of(clip);
        }
        const std::string bare = bare_words(file.stem().string());
        if (const auto [other, fresh] = taken.emplace(bare, file); !fresh) {
            return bad_input("{}: {} says the same words; keep one of them", file.string(),
                             other->second.string());
        }
        const auto [first, last] = words_by_bare.equal_range(bare);
        clip->in_script = first != last;
        for (auto match = first; match != last; ++match) {
            clips[match->second] = *clip;
        }
        if (!clip->in_script) {
            clips[file.stem().string()] = *clip;
        }
    }
    return clips;
}

Result<VoiceClips> VoiceClips::load(const Content& content, const std::filesystem::path& recordings) {
    Result<std::vector<Phrase>> script = load_voice_script(content);
    if (!script) {
        return error_of(script);
    }
    std::error_code error;
    const bool made = std::filesystem::exists(generated_voice_folder(), error);
    Result<Clips> generated = made ? load_clips(generated_voice_folder(), *script) : Clips();
    if (!generated) {
        return error_of(generated);
    }
    Result<Clips> recorded = recordings.empty() ? Clips() : load_clips(recordings, *script);
    if (!recorded) {
        return error_of(recorded);
    }
    if (!recordings.empty() && recorded->empty()) {
        return bad_input("{}: there are no recordings in it; `lukao voice` lists what to record",
                         recordings.string());
    }
    return VoiceClips{std::move(*script), std::move(*generated), std::move(*recorded)};
}

std::vector<std::string> VoiceClips::unmatched() const {
    std::vector<std::string> files;
    for (const auto& [words, clip] : recorded) {
        if (!clip.in_script) {
            files.push_back(clip.file.string());
        }
    }
    return files;
}

ServedFiles VoiceClips::served_files() const {
    ServedFiles files;
    const nlohmann::json list{{"generated", serve_clips(generated, files)},
                              {"recorded", serve_clips(recorded, files)}};
    files["/voice.json"] = std::make_shared<const std::string>(list.dump());
    return files;
}

}  // namespace lukao
