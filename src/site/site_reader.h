#pragma once

#include <array>

#include "lukao/data/fields.h"
#include "lukao/site/site.h"

namespace lukao {

/// The length of each licence class's car, in the enum's order. Bays are sized from it.
using CarLengths = std::array<double, enum_names<LicenceClass>.size()>;

/// Reads a site file's document and lays its yard out, if it has one. Problems are left in `fields`.
Site read_site(const Fields& fields, const CarLengths& car_lengths_m);

}  // namespace lukao
