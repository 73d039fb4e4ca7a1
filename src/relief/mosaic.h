#pragma once

#include <cstdint>
#include <vector>

#include "lukao/relief/grid.h"
#include "lukao/relief/height_tile.h"

namespace lukao {

/// How a height is known, from worst to best.
enum class Provenance : std::uint8_t { none, filled, measured };

/// The part that a site needs of tiles whose pixels line up, joined so that no seam shows.
class Mosaic {
public:
    struct Sample {
        double height_m = 0.0;
        Provenance provenance = Provenance::none;
        std::size_t cell = 0;  ///< The same for all points in one of the source's pixels.
    };

    /// Those that reach `extent`, the finest first. Detail much finer than `detail_m` is skipped.
    static Result<std::vector<Mosaic>> read_all(std::span<const HeightTile> tiles, const SiteFrame& frame,
                                                const Box& extent, double detail_m);

    /// The height is NaN only if the whole mosaic is void.
    Sample at(Vec2 point) const;

    double cell_m() const {
        return map_.pixel_m() * stride_;
    }

private:
    /// A tile, and the pixel of the first tile at which its corner lies.
    struct Member {
        const HeightTile* tile = nullptr;
        glm::ivec2 corner{0};
    };

    static std::vector<std::vector<Member>> lined_up(std::span<const HeightTile> tiles);
    Mosaic(PixelMap map, const Box& window, int stride);
    Result<> paste(const Member& member);

    PixelMap map_;
    glm::ivec2 first_;  ///< The pixel that is the grid's first cell.
    int stride_;        ///< Pixels from cell to cell.
    Grid heights_;
    std::vector<Provenance> provenance_;
};

}  // namespace lukao
