#include "lukao/wasm/content_exports.h"

#include "lukao/site/site_mesh.h"
#include "lukao/wasm/buffer.h"
#include "lukao/wasm/json_values.h"

namespace lukao::page {
namespace {

struct Loaded {
    std::shared_ptr<const Content> content;
    std::vector<Mesh> meshes;
} loaded;

}  // namespace

const std::shared_ptr<const Content>& loaded_content() {
    return loaded.content;
}

LUKAO_EXPORT(load_content) bool lukao_load_content() {
    auto content = parse_content(argument_text());
    if (!content) {
        return refuse(content.error());
    }
    loaded.content = *content;
    return true;
}

/// Makes the meshes too.
LUKAO_EXPORT(describe_content) void lukao_describe_content() {
    loaded.meshes = site_meshes(loaded.content->site);
    Json described = content_json(*loaded.content);
    described["materials"] =
        list_json(loaded.meshes, [](const Mesh& mesh) { return name_of(mesh.material); });
    answer(described);
}

LUKAO_EXPORT(mesh) void lukao_mesh(std::size_t index) {
    answer_bytes(loaded.meshes.at(index).positions);
}

}  // namespace lukao::page
