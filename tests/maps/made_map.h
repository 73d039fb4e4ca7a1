#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

#include "lukao/files/file.h"
#include "lukao/maps/site_import.h"
#include "support/built_in.h"
#include "support/scratch_folder.h"

namespace lukao {

/// Writes an OpenStreetMap file that is 1 km square, from places in metres about its middle.
class MadeMap {
public:
    using Tags = std::map<std::string, std::string>;

    /// A mirrored map has east and west exchanged.
    explicit MadeMap(bool mirrored = false) : east_(mirrored ? -1.0 : 1.0) {}

    LonLat place_of(Vec2 point) const {
        return frame_.to_geo(Vec2{point.x * east_, point.y});
    }

    /// Ways share a node wherever they have the same point.
    int node(Vec2 point, const Tags& tags = {}) {
        const auto [entry, is_new] = ids_.try_emplace({point.x, point.y}, ++last_id_);
        if (is_new) {
            nodes_ += fmt::format(R"(<node id="{}" lon="{:.7f}" lat="{:.7f}">{}</node>)", entry->second,
                                  place_of(point).lon_deg, place_of(point).lat_deg, tags_text(tags));
        }
        return entry->second;
    }

    /// As in a clipped extract: ways refer to it, but it is not in the file.
    void missing_node(Vec2 point) {
        ids_[{point.x, point.y}] = ++last_id_;
    }

    int way(const std::vector<Vec2>& points, const Tags& tags = {}) {
        std::string references;
        for (const Vec2 point : points) {
            references += fmt::format(R"(<nd ref="{}"/>)", node(point));
        }
        ways_ += fmt::format(R"(<way id="{}">{}{}</way>)", ++last_id_, references, tags_text(tags));
        return last_id_;
    }

    void multipolygon(const std::vector<int>& ways, Tags tags) {
        tags["type"] = "multipolygon";
        ways_ +=
            fmt::format(R"(<relation id="{}"><member type="way" role="" ref="{}"/>{}</relation>)", ++last_id_,
                        fmt::join(ways, R"("/><member type="way" role="" ref=")"), tags_text(tags));
    }

    void restriction(int from, Vec2 via, int to, const std::string& rule) {
        const int via_id = node(via);
        ways_ += fmt::format(
            R"(<relation id="{}"><member type="way" role="from" ref="{}"/><member type="node" role="via" ref="{}"/>)"
            R"(<member type="way" role="to" ref="{}"/>{}</relation>)",
            ++last_id_, from, via_id, to, tags_text({{"type", "restriction"}, {"restriction", rule}}));
    }

    /// Three streets each way, 250 m apart, that run on beyond the map's edge.
    void add_grid() {
        for (const double across : {-250.0, 0.0, 250.0}) {
            std::vector<Vec2> row;
            std::vector<Vec2> column;
            for (const double along : {-700.0, -250.0, 0.0, 250.0, 700.0}) {
                row.emplace_back(along, across);
                column.emplace_back(across, along);
            }
            way(row, {{"highway", "secondary"}});
            way(column, {{"highway", "residential"}});
        }
    }

    std::string text(bool ways_first = false) const {
        const GeoBox box = frame_.to_geo(Box{Vec2{-500.0}, Vec2{500.0}});
        return fmt::format(
            R"(<?xml version="1.0"?><osm version="0.6"><bounds minlon="{}" minlat="{}" maxlon="{}" maxlat="{}"/>{}</osm>)",
            box.south_west.lon_deg, box.south_west.lat_deg, box.north_east.lon_deg, box.north_east.lat_deg,
            ways_first ? ways_ + nodes_ : nodes_ + ways_);
    }

private:
    static std::string tags_text(const Tags& tags) {
        std::string text;
        for (const auto& [key, value] : tags) {
            text += fmt::format(R"(<tag k="{}" v="{}"/>)", key, value);
        }
        return text;
    }

    SiteFrame frame_{{121.5, 31.2}};
    double east_;
    int last_id_ = 0;
    std::map<std::pair<double, double>, int> ids_;
    std::string nodes_;
    std::string ways_;
};

/// A folder with a map in it, and room for the site that is made from it.
class Importing {
public:
    explicit Importing(std::string_view map) {
        EXPECT_TRUE(write_file(request.map, map));
    }

    Town town() const {
        return must(import_site(request)).built.town;
    }

    /// Also checks that nothing is left behind.
    std::string refusal() const {
        const Result<ImportedSite> site = import_site(request);
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
        return site || site.error().cause != Error::Cause::input ? "not refused as bad input"
                                                                 : site.error().message;
    }

    ScratchFolder folder;
    ImportRequest request{.folder = folder.path() / "site", .map = folder.path() / "map.osm"};
};

}  // namespace lukao
