#pragma once

#include <optional>

#include "lukao/wasm/page_json.h"

namespace lukao::page {

inline Json pose_json(const Pose& pose) {
    return {{"x", pose.position.x}, {"y", pose.position.y}, {"yaw_rad", pose.yaw_rad}};
}

template <class List, class Convert>
Json list_json(const List& list, Convert convert) {
    Json array = Json::array();
    for (const auto& element : list) {
        array.push_back(convert(element));
    }
    return array;
}

template <class Enum>
Enum named(const Json& name) {
    return from_name<Enum>(name.get_ref<const std::string&>()).value_or(Enum{});
}

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace lukao::page
