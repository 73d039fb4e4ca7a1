#pragma once

#include <vector>

#include "lukao/maps/sketch.h"

// Edits to a sketch's roads. Nodes keep their indices, and one that loses all its roads is simply unused.

namespace lukao {

/// How many road ends each node has.
std::vector<int> degrees_of(const Sketch& sketch);

/// Makes one road of any two that merely continue each other. It has the longer one's section.
void join_continuations(Sketch& sketch);

/// Drops each road that comes back to its own junction within a few car lengths, and puts a node on the rest.
void open_loops(Sketch& sketch);

/// Drops groups of roads that are cut off from all others and are too small to drive on.
void drop_scraps(Sketch& sketch);

/// Makes one junction of the two at the ends of each of these roads, which then go. Where that junction would
/// be too wide, the two stay apart, and the road is kept or dropped as asked.
void merge_ends(Sketch& sketch, const std::vector<std::size_t>& roads, bool drop_if_too_wide);

}  // namespace lukao
