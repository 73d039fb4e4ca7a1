#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lukao/site/site.h"

namespace lukao {

/// A course of the yard or a route of the town, as the kinds of item on it.
struct Itinerary {
    std::string id;
    std::optional<LicenceClass> licence_class;  ///< A route is for both.
    std::vector<ItemKind> kinds;

    bool suits(LicenceClass each) const {
        return licence_class.value_or(each) == each;
    }
};

/// In the order of Site::courses or Site::routes.
std::vector<Itinerary> itineraries(const Site& site, Subject subject);

}  // namespace lukao
