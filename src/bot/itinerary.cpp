#include "lukao/bot/itinerary.h"

namespace lukao {

std::vector<Itinerary> itineraries(const Site& site, Subject subject) {
    std::vector<Itinerary> ways;
    if (subject == Subject::road) {
        for (const RoadRoute& route : site.routes) {
            Itinerary& way = ways.emplace_back(Itinerary{route.id});
            for (const std::size_t item : route.items) {
                way.kinds.push_back(site.road_items[item].kind);
            }
        }
        return ways;
    }
    for (const Course& course : site.courses) {
        Itinerary& way = ways.emplace_back(Itinerary{course.id, course.licence_class});
        for (const Stage& stage : course.stages) {
            way.kinds.push_back(site.items[stage.item].kind);
        }
    }
    return ways;
}

}  // namespace lukao
