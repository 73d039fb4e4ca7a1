#pragma once

#include <algorithm>
#include <stdexcept>

#include "lukao/files/content_files.h"
#include "support/must.h"

namespace lukao {

inline const std::shared_ptr<const Content>& built_in_content() {
    static const std::shared_ptr<const Content> content = must(load_content());
    return content;
}

inline const CarSpec& manual_car() {
    return built_in_content()->car(LicenceClass::c1);
}

inline const CarSpec& automatic_car() {
    return built_in_content()->car(LicenceClass::c2);
}

inline const Item& built_in_item(std::string_view id) {
    return *std::ranges::find(built_in_content()->site.items, id, &Item::id);
}

}  // namespace lukao
