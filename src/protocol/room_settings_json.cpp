#include "lukao/protocol/room_settings_json.h"

#include <nlohmann/json.hpp>

namespace lukao {

RoomSettings read_room_settings(const Fields& fields, RoomSettings settings) {
    settings.collide = fields["collisions"].flag_or(settings.collide);
    settings.density = fields["density"].number_or(settings.density, 0.0, 1.0);
    settings.seed = fields["seed"].present() ? fields["seed"].integer(0, largest_seed) : settings.seed;
    settings.night = fields["night"].flag_or(settings.night);
    settings.weather = fields["weather"].present() ? fields["weather"].choice<Weather>() : settings.weather;
    settings.judge_looks = fields["judge_looks"].flag_or(settings.judge_looks);
    return settings;
}

nlohmann::json room_settings_json(const RoomSettings& settings) {
    return {
        {"collisions", settings.collide},
        {"density", settings.density},
        {"seed", settings.seed},
        {"night", settings.night},
        {"weather", name_of(settings.weather)},
        {"judge_looks", settings.judge_looks},
    };
}

}  // namespace lukao
