#pragma once

#include <nlohmann/json.hpp>

#include "lukao/client/client.h"

// The core's values as the page reads them, and the page's as the core does. web/core/types.ts declares the
// same shapes. Both sides are built together, so these are not a public format.

namespace lukao::page {

using Json = nlohmann::json;

Json content_json(const Content& content);
Json conditions_json(const Conditions& conditions);
Json timer_json(const std::optional<ItemTimer>& timer);
Json refusal_json(const std::optional<Refusal>& refusal);
Json connection_json(const Client& client);
Json status_json(const Status& status);
Json car_json(const CarSpec& spec, const CarState& car);
/// With what it takes to drive it. `car` is the client's own, at any tick.
Json car_json(const Client& client, const CarState& car);
Json view_json(const Client& client, const Site& site);
Json event_json(const ClientEvent& event);

Controls read_controls(const Json& controls);
Identity read_identity(const Json& identity);
void make_request(Client& client, const Json& request);

}  // namespace lukao::page
