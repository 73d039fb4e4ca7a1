#include "lukao/client/status_check.h"

#include <algorithm>

namespace lukao {

bool fits(const Status& status, const Site& site) {
    const auto is_below = [](std::optional<std::size_t> index, std::size_t count) {
        return !index || *index < count;
    };
    const auto is_item = [&](std::optional<std::size_t> item) {
        return is_below(item, status.subject == Subject::road ? site.road_items.size() : site.items.size());
    };
    return is_below(status.course, site.courses.size()) && is_below(status.route, site.routes.size()) &&
           is_item(status.current_item) && is_item(status.next_item) &&
           std::ranges::all_of(status.items, is_item) &&
           std::ranges::all_of(status.faults, is_item, &Fault::item);
}

}  // namespace lukao
