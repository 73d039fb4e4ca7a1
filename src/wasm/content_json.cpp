#include <algorithm>

#include "lukao/exam/fault_json.h"
#include "lukao/wasm/json_values.h"
#include "lukao/wasm/page_json.h"

namespace lukao::page {
namespace {

Json points_json(std::span<const Vec2> points) {
    Json flat = Json::array();
    for (const Vec2 point : points) {
        flat.push_back(point.x);
        flat.push_back(point.y);
    }
    return flat;
}

Json spec_json(const CarSpec& spec) {
    const CarShape& shape = spec.shape;
    const auto* manual = std::get_if<ManualGearbox>(&spec.gearbox);
    return {
        {"turns_to_lock", spec.turns_to_lock},
        {"bite_point", manual != nullptr ? Json(manual->bite_point) : Json()},
        {"top_rpm", spec.engine.torque_curve.back().rpm},
        {"shape",
         {{"length_m", shape.length_m},
          {"width_m", shape.width_m},
          {"height_m", shape.height_m},
          {"wheelbase_m", shape.wheelbase_m},
          {"rear_overhang_m", shape.rear_overhang_m},
          {"track_m", shape.track_m},
          {"tyre_width_m", shape.tyre_width_m},
          {"wheel_radius_m", shape.wheel_radius_m}}},
    };
}

Json item_json(const Item& item) {
    Json paint = Json::array();
    for (const Line& line : item.lines) {
        for (const Quad& quad : line.paint) {
            paint.push_back(points_json(to_world(item.frame, quad)));
        }
    }
    return {{"kind", name_of(item.kind)}, {"paint", paint}};
}

Json stage_json(const Stage& stage) {
    return {{"item", stage.item}, {"approach", points_json(stage.approach.centre)}};
}

Json course_json(const Course& course) {
    return {{"class", name_of(course.licence_class)}, {"stages", list_json(course.stages, stage_json)}};
}

/// The highest ground at a building's corners, where its ground floor can lie without being buried.
double floor_height_m(const Site& site, const Prop& building) {
    const Vec2 half_m = Vec2(building.size_m) / 2.0;
    const Quad box = place(Frame(building.pose), {-half_m, half_m});
    double floor_m = building.base_m;
    for (const Vec2 corner :
         building.footprint.empty() ? std::span<const Vec2>(box) : building.footprint.front()) {
        floor_m = std::max(floor_m, site.height_m(corner));
    }
    return floor_m;
}

/// A town has thousands, so each has only the keys of its kind.
Json prop_json(const Site& site, const Prop& prop) {
    Json json = {
        {"kind", name_of(prop.kind)},
        {"pose", pose_json(prop.pose)},
        {"base_m", prop.base_m},
        {"size_m", {prop.size_m.x, prop.size_m.y, prop.size_m.z}},
    };
    if (!prop.label.zh.empty()) {
        json["label"] = as_json(prop.label);
    }
    if (prop.kind == PropKind::building) {
        json["floor_m"] = floor_height_m(site, prop);
        json["footprint"] = list_json(prop.footprint, points_json);
    } else if (prop.kind == PropKind::road_sign) {
        json["sign"] = name_of(prop.sign);
        json["limit_kmh"] = prop.limit_kmh;
    } else if (prop.kind == PropKind::signal) {
        json["arm_m"] = prop.arm_m;
    }
    return json;
}

Json lane_json(const Lane& lane) {
    return {{"centre", points_json(lane.centre.points())}, {"width_m", lane.width_m}};
}

const Polyline& kerbside_line(const Site& site, const RoadRoute& route, std::size_t step) {
    return site.network.lanes[site.network.streets[route.streets[step]].lanes.front()].centre;
}

Json route_json(const Site& site, const RoadRoute& route) {
    Json legs = Json::array();
    for (std::size_t step = 0; step < route.streets.size(); ++step) {
        legs.push_back(points_json(kerbside_line(site, route, step).points()));
    }
    return {{"legs", legs}, {"length_m", route.length_m}};
}

Json road_item_json(const Site& site, const RoadItem& item) {
    const Polyline& line = kerbside_line(site, site.routes[item.route], item.step);
    const double along_m = at_junction(item.kind) ? item.along_m.to : feature_of(site, item).from;
    return {{"kind", name_of(item.kind)}, {"leg", item.step}, {"place", pose_json(line.pose_at(along_m))}};
}

Json rules_json(const RuleBook& rules) {
    return {
        {"pass_score", rules.pass_score},
        {"attempts", rules.attempts},
        {"questions",
         list_json(rules.questions, [](const auto& question) { return as_json(question.text); })},
    };
}

Json titles_json() {
    Json titles;
    for (std::size_t index = 0; index < enum_names<ItemKind>.size(); ++index) {
        const auto kind = static_cast<ItemKind>(index);
        titles[std::string(name_of(kind))] = as_json(title_of(kind));
    }
    return titles;
}

}  // namespace

Json content_json(const Content& content) {
    Json cars;
    for (const CarSpec& spec : content.cars) {
        cars[std::string(name_of(spec.licence_class()))] = spec_json(spec);
    }
    const Site& site = content.site;
    return {
        {"name", as_json(site.name)},
        {"attribution", site.attribution},
        {"cars", cars},
        {"items", list_json(site.items, item_json)},
        {"courses", list_json(site.courses, course_json)},
        {"props", list_json(site.props, [&](const Prop& prop) { return prop_json(site, prop); })},
        {"paving", list_json(site.paving, points_json)},
        {"lanes", list_json(site.network.lanes, lane_json)},
        {"routes", list_json(site.routes, [&](const RoadRoute& route) { return route_json(site, route); })},
        {"road_items",
         list_json(site.road_items, [&](const RoadItem& item) { return road_item_json(site, item); })},
        {"has_aerial", content.has_aerial},
        {"titles", titles_json()},
        {"rules", {{"yard", rules_json(content.rules)}, {"road", rules_json(content.road_rules)}}},
    };
}

}  // namespace lukao::page
