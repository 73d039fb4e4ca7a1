#pragma once

#include <gtest/gtest.h>

#include "lukao/files/file.h"
#include "lukao/import/site_folder.h"
#include "support/built_in.h"
#include "support/scratch_folder.h"

namespace lukao {

/// Four arms of 400 m round a junction, each a dead end.
inline constexpr std::string_view crossroads_plan = R"(format = 1
node = [
    { id = "middle", at = [0, 0], control = "signals" },
    { id = "w", at = [-400, 0] }, { id = "e", at = [400, 0] }, { id = "s", at = [0, -400] }, { id = "n", at = [0, 400] },
]
road = [
    { id = "west", from = "w", to = "middle", lanes = 2, limit_kmh = 50 },
    { id = "east", from = "middle", to = "e", lanes = 2, limit_kmh = 50 },
    { id = "south", from = "s", to = "middle" },
    { id = "north", from = "middle", to = "n" },
]
)";

inline std::string with(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

/// A site that is only a town, in a folder of its own.
class SketchedSite {
public:
    explicit SketchedSite(std::string_view plan) {
        EXPECT_TRUE(
            write_file(path() / "site.toml", "format = 1\nname = { zh = \"草图\", en = \"Sketch\" }\n"));
        set_plan(plan);
    }

    void set_plan(std::string_view plan) const {
        EXPECT_TRUE(write_file(path() / "plan.toml", plan));
    }

    const std::filesystem::path& path() const {
        return folder_.path();
    }

    Findings build_and_check() const {
        must(build_site(path()));
        return must(check_site(path()));
    }

private:
    ScratchFolder folder_;
};

}  // namespace lukao
