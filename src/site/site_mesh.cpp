#include "lukao/site/site_mesh.h"

#include <algorithm>
#include <cmath>

#include "lukao/site/hill_profile.h"
#include "lukao/site/street_paint.h"

namespace lukao {
namespace {

constexpr double lawn_margin_m = 600.0;
/// On a hill's vertical curves, a face this long is within 2 mm of the ground.
constexpr double hill_face_m = 0.5;

class MeshBuilder {
public:
    explicit MeshBuilder(const Site& site) : site_(site) {
        for (std::size_t index = 0; index < enum_names<Material>.size(); ++index) {
            meshes_.push_back({static_cast<Material>(index), {}});
        }
    }

    void add_level(Material material, const Quad& quad) {
        const Quad up = anticlockwise(quad);
        add_face(material, {Vec3{up[0], 0.0}, Vec3{up[1], 0.0}, Vec3{up[2], 0.0}, Vec3{up[3], 0.0}});
    }

    void add_draped(Material material, const Quad& quad) {
        for (const Quad& slice : slices(quad)) {
            add_face(material, raised(slice, 0.0));
        }
    }

    void add_kerb(const Segment& kerb) {
        for (const Quad& slice : slices(kerb_outline(kerb))) {
            add_block(raised(slice, -0.1), raised(slice, kerb_height_m));
        }
    }

    /// Its back and its ends are hidden by the pavement and the next one.
    void add_street_kerb(const Segment& kerb) {
        constexpr double lip_m = 0.015;
        const Quad outline = kerb_outline(kerb);
        const Vec2 onto_road = (outline[3] - outline[0]) / 2.0;
        const double from_m = site_.ground.height_m(kerb.from + onto_road);
        const double to_m = site_.ground.height_m(kerb.to + onto_road);
        const Vec3 rise{0.0, 0.0, kerb_height_m + lip_m};
        const Face level{Vec3{outline[0], from_m}, Vec3{outline[1], to_m}, Vec3{kerb.to, to_m},
                         Vec3{kerb.from, from_m}};
        add_face(Material::concrete, {level[0] + rise, level[1] + rise, level[2] + rise, level[3] + rise});
        add_face(Material::concrete, {level[2] - rise, level[3] - rise, level[3] + rise, level[2] + rise});
    }

    void add_wall(const Wall& wall) {
        const Quad outline = wall.outline();
        const Face foot{Vec3{outline[0], wall.from.z}, Vec3{outline[1], wall.to.z}, wall.to, wall.from};
        const Vec3 from_rise{0.0, 0.0, wall.from_rise_m};
        const Vec3 to_rise{0.0, 0.0, wall.to_rise_m};
        add_block(foot, {foot[0] + from_rise, foot[1] + to_rise, foot[2] + to_rise, foot[3] + from_rise});
    }

    /// A tunnel's roof, or a bridge's underside.
    void add_overhead(const Ground::Triangle& road, double above_m) {
        const Vec3 rise{0.0, 0.0, above_m};
        add_triangle(Material::concrete, {road[2] + rise, road[1] + rise, road[0] + rise});
    }

    void add_triangle(Material material, const Ground::Triangle& triangle) {
        std::vector<float>& positions = meshes_[static_cast<std::size_t>(material)].positions;
        for (const Vec3& corner : triangle) {
            const glm::vec3 point(corner);
            positions.insert(positions.end(), {point.x, point.y, point.z});
        }
    }

    std::vector<Mesh> take() {
        return std::move(meshes_);
    }

private:
    using Face = std::array<Vec3, 4>;

    /// Cuts a quad across its first side if the ground under it is not level.
    std::vector<Quad> slices(const Quad& quad) const {
        const auto count = static_cast<int>(std::ceil(glm::distance(quad[0], quad[1]) / hill_face_m));
        std::vector<Quad> cut;
        bool level = true;
        for (int index = 0; index < count; ++index) {
            const double from = static_cast<double>(index) / count;
            const double to = static_cast<double>(index + 1) / count;
            const Segment near{quad[0], quad[1]};
            const Segment far{quad[3], quad[2]};
            cut.push_back(anticlockwise(
                {point_at(near, from), point_at(near, to), point_at(far, to), point_at(far, from)}));
            level = level && site_.height_m(middle_of(cut.back())) == 0.0;
        }
        return level ? std::vector<Quad>{anticlockwise(quad)} : cut;
    }

    Face raised(const Quad& quad, double above_ground_m) const {
        Face face;
        std::ranges::transform(quad, face.begin(), [&](Vec2 corner) {
            return Vec3{corner, site_.height_m(corner) + above_ground_m};
        });
        return face;
    }

    void add_block(const Face& foot, const Face& top) {
        add_face(Material::concrete, top);
        for (std::size_t corner = 0; corner < foot.size(); ++corner) {
            const std::size_t next = (corner + 1) % foot.size();
            add_face(Material::concrete, {foot[corner], foot[next], top[next], top[corner]});
        }
    }

    void add_face(Material material, const Face& face) {
        add_triangle(material, {face[0], face[1], face[2]});
        add_triangle(material, {face[0], face[2], face[3]});
    }

    const Site& site_;
    std::vector<Mesh> meshes_;
};

void add_item(MeshBuilder& builder, const Item& item) {
    for (const Line& line : item.lines) {
        const bool across_lane = line.kind == LineKind::waiting || line.kind == LineKind::pole;
        for (const Quad& paint : line.paint) {
            builder.add_draped(across_lane ? Material::white_paint : Material::yellow_paint,
                               to_world(item.frame, paint));
        }
    }
    if (item.kind == ItemKind::hill) {
        const auto& [low, high] = item.extent;
        builder.add_draped(Material::grass,
                           place(item.frame, {{low.x, low.y - bank_width_m}, {high.x, low.y}}));
        builder.add_draped(Material::grass,
                           place(item.frame, {{low.x, high.y}, {high.x, high.y + bank_width_m}}));
    }
}

void add_town(MeshBuilder& builder, const Site& site) {
    constexpr std::array surface_materials{Material::grass, Material::asphalt, Material::pavement,
                                           Material::water, Material::asphalt, Material::asphalt};
    for (const GroundMesh::Facet& facet : site.ground.mesh().facets) {
        builder.add_triangle(surface_materials[static_cast<std::size_t>(facet.surface)],
                             site.ground.triangle(facet));
        if (facet.surface >= Surface::deck) {
            builder.add_overhead(site.ground.triangle(facet),
                                 facet.surface == Surface::tunnel ? headroom_m : -deck_depth_m);
        }
    }
    for (const Wall& wall : site.walls) {
        builder.add_wall(wall);
    }
    for (const Segment& kerb : site.street_kerb_sides()) {
        builder.add_street_kerb(kerb);
    }
    const auto lay = [&](Material material, const std::vector<Mark>& marks) {
        for (const auto& [shape, height_m] : marks) {
            for (const Ground::Triangle& piece : site.ground.drape(shape, height_m)) {
                builder.add_triangle(material, piece);
            }
        }
    };
    const StreetPaint paint = paint_streets(site.network);
    lay(Material::white_paint, paint.white);
    lay(Material::yellow_paint, paint.yellow);
}

/// Level grass under the yard, and round the town's ground.
void add_lawn(MeshBuilder& builder, const Site& site) {
    Box built = site.ground.extent();
    for (const Segment& kerb : site.kerbs) {
        built.include(kerb.from);
    }
    const Quad outer = place(Frame(), built.grown(lawn_margin_m));
    if (site.ground.mesh().facets.empty()) {
        builder.add_level(Material::grass, outer);
        return;
    }
    const Quad inner = place(Frame(), site.ground.extent());
    for (std::size_t corner = 0; corner < outer.size(); ++corner) {
        const std::size_t next = (corner + 1) % outer.size();
        builder.add_level(Material::grass, {outer[corner], outer[next], inner[next], inner[corner]});
    }
}

}  // namespace

std::vector<Mesh> site_meshes(const Site& site) {
    MeshBuilder builder(site);
    add_lawn(builder, site);
    add_town(builder, site);
    for (const Segment& kerb : site.kerbs) {
        builder.add_kerb(kerb);
    }
    for (const Quad& piece : site.paving) {
        builder.add_draped(Material::asphalt, piece);
    }
    for (const Quad& paint : site.road_paint) {
        builder.add_draped(Material::white_paint, paint);
    }
    for (const Item& item : site.items) {
        add_item(builder, item);
    }
    return builder.take();
}

}  // namespace lukao
