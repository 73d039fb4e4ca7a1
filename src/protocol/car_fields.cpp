#include "lukao/protocol/car_fields.h"

#include <algorithm>
#include <array>

namespace lukao {

std::uint32_t changed_fields(const Controls& before, const Controls& after) {
    std::array<int, 32> values{};
    std::size_t index = 0;
    Controls::each_field(before, [&](auto field) { values[index++] = static_cast<int>(field); });

    std::uint32_t changes = 0;
    index = 0;
    Controls::each_field(after, [&](auto field) {
        changes |= (values[index] != static_cast<int>(field) ? 1U : 0U) << index;
        ++index;
    });
    return changes;
}

Controls within_range(Controls controls) {
    controls.steering = std::clamp<std::int16_t>(controls.steering, -full_lock, full_lock);
    Controls::each_field(controls, []<class Field>(Field& field) {
        if constexpr (std::is_enum_v<Field>) {
            field = static_cast<std::size_t>(field) < enum_names<Field>.size() ? field : Field{};
        }
    });
    return controls;
}

}  // namespace lukao
