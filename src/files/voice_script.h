#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lukao/content/content.h"

namespace lukao {

struct Phrase {
    Language language = Language::zh;
    std::string words;
};

/// All that the page may say aloud, each once: the examiner's words, and those of any content/*/phrases.json.
Result<std::vector<Phrase>> load_voice_script(const Content& content);

/// The words as the name of a file on any system, without an extension.
std::string clip_name(std::string_view words);

/// The words without case, spaces or punctuation, none of which changes what a clip says.
std::string bare_words(std::string_view words);

}  // namespace lukao
