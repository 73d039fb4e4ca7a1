#pragma once

#include <vector>

#include "lukao/site/network.h"

namespace lukao {

struct Mark {
    Quad shape;
    double height_m = 0.0;  ///< Roughly, to tell which of two roads it is on.
};

struct StreetPaint {
    std::vector<Mark> white;
    std::vector<Mark> yellow;
};

/// A network's markings, after GB 5768.3. They follow from the very boundaries, stop lines, crossings and
/// zones that the examiner judges.
StreetPaint paint_streets(const Network& network);

}  // namespace lukao
