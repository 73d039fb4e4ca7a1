#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "lukao/cli/commands.h"
#include "lukao/cli/content_flags.h"
#include "lukao/files/voice_clips.h"

namespace lukao {
namespace {

struct VoiceOptions {
    ContentFiles content;
    std::filesystem::path recordings;
    bool script = false;
    bool json = false;
};

std::string_view tag_of(Language language) {
    return language == Language::zh ? "zh" : "en";
}

std::string_view clip_for(const VoiceClips& voice, const Phrase& phrase) {
    if (voice.recorded.contains(phrase.words)) {
        return "recorded";
    }
    return voice.generated.contains(phrase.words) ? "generated" : "none";
}

void print_voice_json(const VoiceClips& voice) {
    nlohmann::json phrases = nlohmann::json::array();
    for (const Phrase& phrase : voice.script) {
        phrases.push_back({{"language", tag_of(phrase.language)},
                           {"words", phrase.words},
                           {"name", clip_name(phrase.words)},
                           {"clip", clip_for(voice, phrase)}});
    }
    fmt::print("{}\n", nlohmann::json{{"phrases", phrases}, {"unmatched", voice.unmatched()}}.dump(2));
}

void print_voice_table(const VoiceClips& voice) {
    fmt::print("{:<10}{:<11}{}\n", "Language", "Clip", "Name to give a recording");
    for (const Phrase& phrase : voice.script) {
        fmt::print("{:<10}{:<11}{}\n", tag_of(phrase.language), clip_for(voice, phrase),
                   clip_name(phrase.words));
    }
    const auto recorded = std::ranges::count_if(
        voice.script, [&](const Phrase& phrase) { return voice.recorded.contains(phrase.words); });
    fmt::print("\n{} of {} phrases are recorded.\n", recorded, voice.script.size());
    for (const std::string& file : voice.unmatched()) {
        fmt::print("{}: {}\n", file, unmatched_recording);
    }
}

Result<> print_voice_script(const Content& content) {
    const Result<std::vector<Phrase>> script = load_voice_script(content);
    if (!script) {
        return error_of(script);
    }
    for (const Phrase& phrase : *script) {
        fmt::print("{}\t{}\t{}\n", tag_of(phrase.language), clip_name(phrase.words), phrase.words);
    }
    return {};
}

Result<> run_voice(const VoiceOptions& options) {
    const auto content = load_content(options.content);
    if (!content) {
        return error_of(content);
    }
    if (options.script) {
        return print_voice_script(**content);
    }
    return VoiceClips::load(**content, options.recordings)
        .map(options.json ? print_voice_json : print_voice_table);
}

}  // namespace

void add_voice_command(CLI::App& app, Commands& commands) {
    const auto options = std::make_shared<VoiceOptions>();
    CLI::App& command =
        commands.add(app, "voice", "List all that is said aloud, and check a school's recordings",
                     "lukao voice --voice recordings", [options] { return run_voice(*options); });
    add_voice_flag(command, options->recordings);
    add_content_flags(command, options->content);
    CLI::Option* json = command.add_flag("--json", options->json, "Print JSON");
    command.add_flag("--script", options->script, "Print only language, name and words, with tabs between")
        ->excludes(json);
}

}  // namespace lukao
