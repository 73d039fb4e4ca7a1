#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "lukao/relief/geography.h"

// OpenStreetMap files: XML, plain or under gzip or bzip2, and PBF. The kind is told by the content.

namespace lukao {

using OsmId = std::int64_t;
using OsmTags = std::map<std::string, std::string, std::less<>>;

struct OsmExtract {
    struct Node {
        LonLat place;
        OsmTags tags;
    };

    struct Way {
        std::vector<OsmId> nodes;  ///< Some may be missing from `places`.
        OsmTags tags;
    };

    struct Multipolygon {
        std::vector<OsmId> ways;  ///< Some may be missing from `ways`.
        OsmTags tags;
    };

    struct Restriction {
        OsmId from = 0;          ///< One of `ways`.
        std::vector<OsmId> via;  ///< Nodes, one of which ends that way.
        OsmTags tags;
    };

    std::unordered_map<OsmId, LonLat> places;
    std::vector<Node> tagged_nodes;
    std::map<OsmId, Way> ways;
    std::vector<Multipolygon> multipolygons;
    std::vector<Restriction> restrictions;
};

/// The box that the file declares, or else the one round its nodes.
Result<GeoBox> area_of_osm(const std::filesystem::path& file);

/// The nodes inside a box, and whatever uses any of them. Memory goes with the box, not with the file.
Result<OsmExtract> read_osm(const std::filesystem::path& file, const GeoBox& box);

}  // namespace lukao
