#pragma once

#include <span>

#include "lukao/content/content.h"
#include "lukao/vehicle/step.h"

namespace lukao {

/// Another car's body in both views: where it truly was, and where this driver's screen had it. A client
/// can only guess at the first.
struct OtherCar {
    Quad actual;
    Quad seen;
    double height_m = 0.0;  ///< As seen.
};

/// A site's ground, kerbs and props, and the cars on it, for one step. Another car stops this one only where
/// both views of it are overlapped.
class SiteSurroundings final : public Surroundings {
public:
    explicit SiteSurroundings(const Content& content, std::span<const OtherCar> cars = {}, double grip = 1.0)
        : content_(content), cars_(cars), grip_(grip) {}

    double height_m(Vec2 point, double near_m) const override;
    double grip() const override;
    Contact obstruction(const Footprint& from, const Footprint& to, double height_m) const override;

private:
    const Content& content_;
    std::span<const OtherCar> cars_;
    double grip_;
};

}  // namespace lukao
