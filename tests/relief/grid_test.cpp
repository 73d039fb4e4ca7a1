#include "lukao/relief/grid.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

#include "lukao/relief/void_filling.h"

namespace lukao {
namespace {

Grid any_grid() {
    Grid grid(*rc::gen::inRange(1, 12), *rc::gen::inRange(1, 12), 0.0F);
    std::ranges::generate(grid.values(), [] { return static_cast<float>(*rc::gen::inRange(-400, 3000)); });
    return grid;
}

Grid slope(int size) {
    Grid grid(size, size, 0.0F);
    for (int cell = 0; cell < size * size; ++cell) {
        const int row = cell / size;
        grid.values()[cell] = static_cast<float>(3 * (cell % size) - 2 * row);
    }
    return grid;
}

TEST(Grid, PassesThroughItsSamplesAndNeverOvershootsThem) {
    EXPECT_TRUE(rc::check([] {
        const Grid grid = any_grid();
        const int x = *rc::gen::inRange(0, grid.columns());
        const int y = *rc::gen::inRange(0, grid.rows());
        const int right = std::min(x + 1, grid.columns() - 1);
        const int below = std::min(y + 1, grid.rows() - 1);
        const auto [low, high] =
            std::minmax({grid.at(x, y), grid.at(right, y), grid.at(x, below), grid.at(right, below)});
        const double between = grid.interpolate({x + 0.3, y + 0.8});
        RC_ASSERT(grid.interpolate({x, y}) == grid.at(x, y));
        RC_ASSERT(between >= low - 1e-9 && between <= high + 1e-9);
    }));
}

TEST(Grid, HasNoCreaseAtASample) {
    Grid grid(5, 1, 0.0F);
    std::ranges::copy(std::vector{0.0F, 1.0F, 10.0F, 12.0F, 3.0F}, grid.values().begin());
    for (const double x : {1.0, 2.0, 3.0}) {
        const double before = grid.interpolate({x, 0.0}) - grid.interpolate({x - 1e-4, 0.0});
        const double after = grid.interpolate({x + 1e-4, 0.0}) - grid.interpolate({x, 0.0});
        EXPECT_NEAR(before / 1e-4, after / 1e-4, 0.01);
    }
}

TEST(Grid, KeepsAPlaneFlatAndHoldsItsEdge) {
    EXPECT_NEAR(slope(4).interpolate({0.25, 2.5}), -4.25, 1e-12);
    EXPECT_EQ(slope(4).interpolate({50.0, -50.0}), 9.0);
}

TEST(VoidFilling, ChangesOnlyVoidsAndStaysWithinWhatIsKnown) {
    EXPECT_TRUE(rc::check([] {
        Grid holed = any_grid();
        const auto [low, high] = std::ranges::minmax(holed.values());
        for (float& value : holed.values().subspan(1)) {
            value = *rc::gen::arbitrary<bool>() ? Grid::no_value : value;
        }
        Grid filled = holed;
        fill_voids(filled);
        for (std::size_t cell = 0; cell < holed.values().size(); ++cell) {
            RC_ASSERT(filled.values()[cell] >= low - 0.01F && filled.values()[cell] <= high + 0.01F);
            RC_ASSERT(std::isnan(holed.values()[cell]) || filled.values()[cell] == holed.values()[cell]);
        }
    }));
}

TEST(VoidFilling, CarriesASlopeAcrossALargeVoid) {
    Grid grid = slope(64);
    for (int cell = 0; cell < 40 * 40; ++cell) {
        grid.at(11 + cell % 40, 13 + cell / 40) = Grid::no_value;
    }
    fill_voids(grid);
    EXPECT_NEAR(grid.at(20, 40), slope(64).at(20, 40), 0.5);
    EXPECT_NEAR(grid.at(31, 33), slope(64).at(31, 33), 0.5);
}

}  // namespace
}  // namespace lukao
