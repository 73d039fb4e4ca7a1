#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lukao/bundle/toml_file.h"
#include "lukao/content/content.h"
#include "lukao/site/town_file.h"

// From the files that people write to the one text that Content is built from. Errors name the file, the
// line and the cause.

namespace lukao {

/// Those of a site's files that driving on it needs. Only the first must exist.
inline constexpr auto bundled_file_names =
    std::to_array<std::string_view>({"site.toml", "local.toml", town_file_name, "aerial.json", "aerial.jpg"});

struct SourceFile {
    std::string name;  ///< What errors call it.
    std::string bytes;
};

/// Each replaces the car of its class, or the rules of its subject.
struct Replacements {
    std::vector<TomlFile> cars;
    std::vector<TomlFile> rules;
};

struct BundleSources {
    nlohmann::json cars_and_rules;                ///< The built-in ones.
    std::map<std::string_view, SourceFile> site;  ///< By bundled_file_names.
    Replacements replacements;                    ///< These come after the site's own changes.
};

/// A bundle's `cars` and `rules`, and nothing else.
Result<nlohmann::json> bundle_cars_and_rules(const Replacements& files);

Result<std::shared_ptr<const Content>> bundle_content(const BundleSources& sources);

/// A site without its town.
Result<Site> read_yard(const BundleSources& sources);

Result<Town> read_town_file(const SourceFile& file);

}  // namespace lukao
