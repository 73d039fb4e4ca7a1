#pragma once

#include "lukao/maps/osm_file.h"
#include "lukao/maps/sketch.h"

namespace lukao {

/// What lies within `extent`. A road is cut where it leaves that, or where the extract lacks one of its
/// nodes.
Sketch sketch_of(const OsmExtract& extract, const SiteFrame& frame, const Box& extent);

}  // namespace lukao
