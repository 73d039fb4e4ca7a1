#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "lukao/content/site_surroundings.h"
#include "lukao/math/random.h"
#include "lukao/site/road_user.h"
#include "lukao/site/site_mesh.h"
#include "lukao/site/street_paint.h"
#include "support/built_in.h"

namespace lukao {
namespace {

const Site& town() {
    return built_in_content()->site;
}

const Network& roads() {
    return town().network;
}

/// Whether a shape touches a solid, however long the shape is.
bool touches_a_solid(const Quad& shape) {
    return std::ranges::any_of(shape, [&](Vec2 corner) {
        return std::ranges::any_of(built_in_content()->solids.near(corner), [&](const Solids::Solid& solid) {
            return overlap_depth(shape, solid.outline) > 0.0;
        });
    });
}

/// The body of a bus with both its axles on a line.
Quad bus_on(const Polyline& line, double along_m) {
    constexpr double half_wheelbase_m = 3.15;
    const Vec2 rear = line.pose_at(along_m - half_wheelbase_m).position;
    const Vec2 front = line.pose_at(along_m + half_wheelbase_m).position;
    const Vec2 half_m = size_of(UserKind::bus) / 2.0;
    return place(Frame({(rear + front) / 2.0, yaw_of(front - rear)}), {-half_m, half_m});
}

bool painted(const std::vector<Mark>& paint, Vec2 point) {
    return std::ranges::any_of(paint, [&](const Mark& mark) { return contains(mark.shape, point); });
}

/// Calls back with a time in each phase of a junction's plan.
template <class Visit>
void for_each_phase(const SignalPlan& plan, Visit visit) {
    double time_s = -plan.offset_s;
    for (const SignalPlan::Phase& phase : plan.phases) {
        visit(time_s + phase.duration_s / 2.0);
        time_s += phase.duration_s;
    }
}

}  // namespace

TEST(Town, ACarAndABusCanFollowEveryWayAcrossAJunction) {
    for (const Lane& lane : roads().lanes) {
        if (!lane.connection || lane.cycles_only) {
            continue;
        }
        for (int step = 0; step < lane.centre.length_m(); ++step) {
            const Pose pose = lane.centre.pose_at(step);
            const double turned_rad = wrap_angle(lane.centre.pose_at(step + 2.0).yaw_rad - pose.yaw_rad);
            ASSERT_LT(std::abs(turned_rad), 2.0 / 4.6) << pose.position.x << ' ' << pose.position.y;
            for (const Quad& tyre : footprint(automatic_car().shape, pose).tyres) {
                ASSERT_FALSE(touches_a_solid(tyre)) << pose.position.x << ' ' << pose.position.y;
            }
            if (lane.connection->turn != Turn::u_turn) {
                ASSERT_FALSE(touches_a_solid(bus_on(lane.centre, step)))
                    << pose.position.x << ' ' << pose.position.y;
            }
        }
    }
}

TEST(Town, AKerbStopsAWheelAtTheLanesEdge) {
    const SiteSurroundings surroundings(*built_in_content());
    const CarShape& shape = automatic_car().shape;
    for (const Lane& lane : roads().lanes) {
        const double along_m = lane.centre.length_m() - 6.0;
        if (lane.right_boundary != Boundary::kerb) {
            continue;
        }
        const auto with_gap = [&](double gap_m) {
            const double tyre_m = (shape.track_m + shape.tyre_width_m) / 2.0;
            return footprint(shape, lane.centre.pose_at(along_m, tyre_m + gap_m - lane.width_m / 2.0));
        };
        EXPECT_EQ(surroundings.obstruction(with_gap(0.1), with_gap(0.02), lane.height_m(along_m)),
                  Contact::none)
            << lane.street;
        EXPECT_EQ(surroundings.obstruction(with_gap(0.1), with_gap(-0.02), lane.height_m(along_m)),
                  Contact::kerb)
            << lane.street;
    }
}

TEST(Town, RoadsClimbGentlyAndAreLevelAcross) {
    double steepest = 0.0;
    for (const Lane& lane : roads().lanes) {
        for (int step = 1; step * 5.0 < lane.centre.length_m(); ++step) {
            const auto height_m = [&](double ahead_m, double left_m) {
                return town().height_m(lane.centre.pose_at(step * 5.0 + ahead_m, left_m).position);
            };
            steepest = std::max(steepest, std::abs(height_m(0.0, 0.0) - height_m(-1.0, 0.0)));
            if (!lane.connection) {
                ASSERT_LT(std::abs(height_m(0.0, 1.0) - height_m(0.0, -1.0)) / 2.0, 0.015);
            }
        }
    }
    EXPECT_GT(steepest, 0.04);
    EXPECT_LT(steepest, 0.055);
}

TEST(Town, TheGroundCoversItsRectangleOnceAndLeavesTheYardLevel) {
    double area_m2 = 0.0;
    for (const GroundMesh::Facet& facet : town().ground.mesh().facets) {
        const auto [a, b, c] = town().ground.triangle(facet);
        area_m2 += cross(Vec2(b - a), Vec2(c - a)) / 2.0;
    }
    const Vec2 size = town().ground.extent().high - town().ground.extent().low;
    EXPECT_NEAR(area_m2, size.x * size.y, 0.1);
    for (const Segment& kerb : town().kerbs) {
        ASSERT_EQ(town().ground.height_m(kerb.from), 0.0);
    }
}

TEST(Town, WhatIsDrawnLiesOnWhatIsDriven) {
    Random random(3);
    for (const Mesh& mesh : site_meshes(town())) {
        const auto triangles = static_cast<std::uint32_t>(mesh.positions.size() / 9);
        for (int trial = 0; trial < 300 && mesh.material != Material::concrete; ++trial) {
            const float* first = &mesh.positions[std::size_t{9} * random.below(triangles)];
            const Vec3 a{first[0], first[1], first[2]};
            const Vec3 b{first[3], first[4], first[5]};
            const Vec3 c{first[6], first[7], first[8]};
            const Vec3 middle = (a + b + c) / 3.0;
            // The lawn goes on under the yard's ramps.
            const bool lawn = mesh.material == Material::grass && middle.z == 0.0;
            const double driven_m =
                lawn ? town().ground.height_m(Vec2(middle)) : town().height_m(Vec2(middle));
            // A float cannot say which side of a kerb a sliver is on.
            if (cross(Vec2(b - a), Vec2(c - a)) > 0.02) {
                ASSERT_NEAR(middle.z, driven_m, 0.01) << name_of(mesh.material);
            }
        }
    }
}

TEST(Town, PaintShowsTheBoundariesThatAreJudged) {
    const StreetPaint paint = paint_streets(roads());
    for (const Lane& lane : roads().lanes) {
        if (lane.connection || lane.cycles_only) {
            continue;
        }
        // Of twelve metres of the left boundary, how many are painted.
        const auto metres_from = [&](double from_m) {
            int metres = 0;
            for (int step = 0; step < 12; ++step) {
                const Vec2 point = lane.centre.pose_at(from_m + step, lane.width_m / 2.0 - 0.062).position;
                metres += painted(lane.left ? paint.white : paint.yellow, point) ? 1 : 0;
            }
            return metres;
        };
        const int early = metres_from(0.5);
        const int late = metres_from(lane.centre.length_m() - 12.5);
        if (lane.left_boundary == Boundary::dashed) {
            EXPECT_TRUE(early >= 4 && early <= 6 && late == 12) << lane.street;
        } else {
            EXPECT_EQ(early + late, lane.left_boundary == Boundary::solid ? 24 : 0) << lane.street;
        }
    }
}

TEST(Town, OfAnyTwoWaysThatMeetExactlyOneGivesWay) {
    for (LaneId id = 0; id < roads().lanes.size(); ++id) {
        const std::optional<Connection>& way = roads().lanes[id].connection;
        for (const Conflict& conflict : way ? way->conflicts : std::vector<Conflict>{}) {
            const Connection& other = *roads().lanes[conflict.other].connection;
            const auto back = std::ranges::find(other.conflicts, id, &Conflict::other);
            ASSERT_NE(back, other.conflicts.end());
            EXPECT_NE(back->yields, conflict.yields);
            EXPECT_EQ(back->here_m.from, conflict.there_m.from);
            if (way->gives_way != other.gives_way) {
                EXPECT_EQ(conflict.yields, way->gives_way);
            } else if (way->turn == Turn::left && other.turn != Turn::left) {
                EXPECT_EQ(conflict.yields, other.turn == Turn::straight);
            }
        }
    }
}

TEST(Town, SignalsNeverSendAnyoneStraightIntoAnother) {
    for (const Lane& lane : roads().lanes) {
        if (!lane.connection || !lane.connection->signal_group || lane.connection->turn != Turn::straight) {
            continue;
        }
        const SignalPlan& plan = *roads().junctions[lane.connection->junction].signals;
        std::vector<Aspect> seen;
        for_each_phase(plan, [&](double time_s) {
            seen.push_back(roads().aspect(lane, time_s));
            for (const Conflict& conflict : lane.connection->conflicts) {
                const Lane& other = roads().lanes[conflict.other];
                EXPECT_TRUE(seen.back() == Aspect::red || roads().aspect(other, time_s) == Aspect::red ||
                            !conflict.yields || lane.cycles_only);
            }
            for (const LaneCrossing& crossing : lane.crossings) {
                const Aspect walk = plan.aspect(*roads().crossings[crossing.crossing].signal_group, time_s);
                EXPECT_TRUE(seen.back() == Aspect::red || walk == Aspect::red);
            }
        });
        const auto amber = std::ranges::find(seen, Aspect::amber) - seen.begin();
        EXPECT_EQ(seen.at(amber - 1), Aspect::green);
        EXPECT_EQ(std::ranges::count(plan.phases.at(amber + 1).groups, Aspect::red),
                  std::ssize(plan.phases[0].groups));
    }
}

TEST(Town, EveryApproachAndCrossingWithASignalHasItsHeads) {
    std::set<StreetId> approaches;
    for (const Lane& lane : roads().lanes) {
        if (lane.connection && lane.connection->signal_group) {
            approaches.insert(roads().lanes[lane.previous[0]].street);
        }
    }
    const auto signalled = std::ranges::count_if(
        roads().crossings, [](const Crossing& each) { return each.signal_group.has_value(); });
    EXPECT_EQ(std::ranges::count(town().props, PropKind::signal, &Prop::kind), std::ssize(approaches));
    EXPECT_EQ(std::ranges::count(town().props, PropKind::walk_signal, &Prop::kind), 2 * signalled);
}

TEST(Town, NothingFloatsOrStandsOnTheRoad) {
    for (const Prop& prop : town().props) {
        for (const Vec2 corner : box_of(prop)) {
            ASSERT_NE(town().ground.surface_at(corner), Surface::road);
            ASSERT_LT(prop.base_m, town().height_m(corner) + 0.05) << name_of(prop.kind);
        }
    }
}

}  // namespace lukao
