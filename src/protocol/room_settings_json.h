#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lukao/data/fields.h"
#include "lukao/protocol/room_settings.h"

// The settings that people choose for a room, under the names in docs/server.md.

namespace lukao {

/// Whatever is not given stays as it is in `settings`. Problems are left in `fields`.
RoomSettings read_room_settings(const Fields& fields, RoomSettings settings = {});

nlohmann::json room_settings_json(const RoomSettings& settings);

}  // namespace lukao
