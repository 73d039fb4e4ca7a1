#include "lukao/site/item_kind.h"

#include <utility>

namespace lukao {

Subject subject_of(ItemKind kind) {
    return kind <= ItemKind::hill ? Subject::yard : Subject::road;
}

Text title_of(ItemKind kind) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, enum_names<ItemKind>.size()> titles{{
        {"倒车入库", "Reverse into bay"},
        {"侧方停车", "Parallel parking"},
        {"曲线行驶", "S-curve"},
        {"直角转弯", "Right-angle turn"},
        {"坡道定点停车和起步", "Hill stop and start"},
        {"上车准备", "Pre-drive check"},
        {"模拟夜间灯光使用", "Simulated night lights"},
        {"起步", "Moving off"},
        {"直线行驶", "Straight driving"},
        {"加减挡位操作", "Gear changes"},
        {"变更车道", "Lane change"},
        {"直行通过路口", "Straight across a junction"},
        {"路口左转弯", "Left turn"},
        {"路口右转弯", "Right turn"},
        {"通过人行横道线", "Pedestrian crossing"},
        {"通过学校区域", "School zone"},
        {"通过公共汽车站", "Bus stop"},
        {"会车", "Meeting traffic"},
        {"超车", "Overtaking"},
        {"掉头", "U-turn"},
        {"靠边停车", "Pull over"},
    }};
    const auto& [zh, en] = titles[static_cast<std::size_t>(kind)];
    return {std::string(zh), std::string(en)};
}

}  // namespace lukao
