#pragma once

#include <gmock/gmock.h>

#include "lukao/editor/draft.h"
#include "lukao/editor/kit.h"
#include "support/built_in.h"
#include "support/scratch_folder.h"

namespace lukao {

inline const nlohmann::json& editor_kit() {
    static const nlohmann::json kit = must(load_editor_kit());
    return kit;
}

inline nlohmann::json starter_draft() {
    return {{"site", editor_kit()["starter"]}, {"files", nlohmann::json::object()}};
}

/// A file's id is its bytes.
inline FileShelf plain_shelf() {
    const auto same = [](const std::string& text) {
        return Result<std::string>(text);
    };
    return {same, same};
}

/// As `--site` would load the draft's folder.
inline Result<std::shared_ptr<const Content>> content_of(const nlohmann::json& draft) {
    const ScratchFolder folder;
    EXPECT_TRUE(write_site_files(must(files_of(draft, plain_shelf())), folder.path()));
    return load_content({.site = folder.path()});
}

template <class T>
std::string refusal_of(const Result<T>& result) {
    return result ? "accepted" : result.error().message;
}

}  // namespace lukao
