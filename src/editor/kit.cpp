#include "lukao/editor/kit.h"

#include "lukao/exam/fault_json.h"
#include "lukao/files/content_files.h"
#include "lukao/files/file.h"

namespace lukao {

Result<nlohmann::json> load_editor_kit() {
    const Result<nlohmann::json> standard = load_cars_and_rules();
    if (!standard) {
        return error_of(standard);
    }
    nlohmann::json kit{{"standard", *standard}};
    for (const std::string part : {"starter", "presets"}) {
        const Result<TomlFile> file = load_toml(resource_folder() / "content/editor" / (part + ".toml"));
        if (!file) {
            return error_of(file);
        }
        kit[part] = file->document();
    }
    for (const std::string_view name : enum_names<ItemKind>) {
        kit["titles"][std::string(name)] = as_json(title_of(*from_name<ItemKind>(name)));
    }
    return kit;
}

}  // namespace lukao
