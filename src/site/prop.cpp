#include "lukao/site/prop.h"

namespace lukao {

Quad box_of(const Prop& prop) {
    const Vec2 half = Vec2(prop.size_m) / 2.0;
    return place(Frame(prop.pose), {-half, half});
}

std::vector<Segment> sides_of(std::span<const Ring> rings) {
    constexpr double longest_m = 8.0;
    std::vector<Segment> sides;
    for (const Ring& ring : rings) {
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            const Segment side{ring[corner], ring[(corner + 1) % ring.size()]};
            const int pieces = 1 + static_cast<int>(glm::distance(side.from, side.to) / longest_m);
            for (int piece = 0; piece < pieces; ++piece) {
                sides.push_back({point_at(side, static_cast<double>(piece) / pieces),
                                 point_at(side, static_cast<double>(piece + 1) / pieces)});
            }
        }
    }
    return sides;
}

}  // namespace lukao
