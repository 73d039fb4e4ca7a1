import {
  type BufferGeometry,
  Color,
  DoubleSide,
  Group,
  type Matrix4,
  MeshDepthMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  Vector3,
} from "three";
import type { Prop } from "../../core/types";
import { between, drawTexture } from "../canvas";
import { merge, pole, UP, withValue } from "../geometry";
import { Instances } from "../instances";
import { type Air, WIND_GLSL } from "../light/air";
import { patch, type ShaderPatch } from "../shader";

const SPRAYS_A_BOUGH = 7;
/** The middle of the crown of a tree 1 high, and of the boughs that make it up. */
const CROWN = new Vector3(0, 0, 0.6);
const BOUGHS = [
  new Vector3(0, 0.01, 0.81),
  new Vector3(0.11, 0.07, 0.68),
  new Vector3(-0.11, -0.06, 0.7),
  new Vector3(0.08, -0.16, 0.54),
  new Vector3(-0.15, 0.11, 0.53),
  new Vector3(0.14, 0.12, 0.48),
  new Vector3(-0.1, -0.1, 0.47),
];

/** The whole tree leans with each gust and springs back, and its sprays flutter. */
function swaying(air: Air, flutter: number): ShaderPatch {
  return {
    name: "swaying",
    uniforms: { ...air.uniforms, flutter: { value: flutter } },
    vertex: {
      head: `${WIND_GLSL} uniform float flutter;`,
      begin_vertex: `
        vec2 foot = instanceMatrix[3].xy;
        float pressed = gust(foot);
        float lean = pressed + 0.25 * wind * sin(1.7 * time + foot.x + foot.y);
        transformed += normalize(downwind * mat3(instanceMatrix)) * 0.045 * lean * position.z * position.z;
        transformed += flutter * pressed * sin(vec3(4.1, 3.3, 4.7) * time + 37.0 * position.yzx + foot.x);`,
    },
  };
}

interface Tree {
  foot: Vector3;
  place: Matrix4;
  colour: Color;
}

/** A site may have thousands, so only the nearest are drawn. */
export class Trees extends Group {
  private readonly trees: Tree[];
  private readonly crowns: Instances;
  private readonly trunks: Instances;

  constructor(props: Prop[], air: Air) {
    super();
    const foliage = { map: leafTexture(), alphaTest: 0.35, side: DoubleSide };
    const leaves = patch(new MeshLambertMaterial({ ...foliage, vertexColors: true, alphaToCoverage: true }), {
      name: "lit-alike-from-both-sides",
      fragment: { normal_fragment_begin: "normal = normalize(vNormal);" },
    });
    const bark = new MeshLambertMaterial({ color: 0x6a5645 });
    const most = Math.max(1, props.length);
    this.crowns = new Instances(crownGeometry(), patch(leaves, swaying(air, 0.01)), most);
    this.crowns.setColorAt(0, new Color());
    this.crowns.customDepthMaterial = patch(new MeshDepthMaterial(foliage), swaying(air, 0.01));
    this.trunks = new Instances(trunkGeometry(), patch(bark, swaying(air, 0)), most);
    this.crowns.castShadow = this.trunks.castShadow = true;
    this.trees = props.map(plant);
    this.add(this.crowns, this.trunks);
  }

  /** Readies those within a distance, in order of it, and says how many they are. */
  keepWithin(depth_m: number, eye: Vector3): number {
    const near = this.trees
      .map((tree) => ({ tree, distance_m: tree.foot.distanceTo(eye) }))
      .filter(({ distance_m }) => distance_m < depth_m)
      .sort((a, b) => a.distance_m - b.distance_m);
    this.crowns.empty();
    this.trunks.empty();
    for (const { tree } of near) {
      this.crowns.append(tree.place, tree.colour);
      this.trunks.append(tree.place);
    }
    return near.length;
  }

  /** No more than are ready. */
  showNearest(count: number): void {
    this.crowns.count = count;
    this.trunks.count = count;
  }
}

function plant({ pose, base_m, size_m: [, , height] }: Prop): Tree {
  const tree = new Object3D();
  const spread = height * between(0.9, 1.25);
  tree.position.set(pose.x, pose.y, base_m);
  tree.rotation.z = between(0, 2 * Math.PI);
  tree.scale.set(spread, spread, height);
  tree.updateMatrix();
  const colour = new Color(between(0.7, 1.4), between(0.85, 1.1), between(0.6, 1));
  return { foot: tree.position, place: tree.matrix, colour };
}

function trunkGeometry(): BufferGeometry {
  return merge([
    pole([0, 0, -0.03], [0, 0, 0.62], 0.022, 0.011, 6),
    pole([0, 0, 0.32], [0.12, 0.05, 0.58], 0.012, 0.006, 3),
    pole([0, 0, 0.36], [-0.1, -0.08, 0.6], 0.012, 0.006, 3),
  ]);
}

/** Sprays of leaves, lit as the round masses that they make, and darker towards the heart of the tree. */
function crownGeometry(): BufferGeometry {
  return merge(
    BOUGHS.flatMap((bough) => Array.from({ length: SPRAYS_A_BOUGH }, (_, index) => sprayOn(bough, index))),
  );
}

function sprayOn(bough: Vector3, index: number): BufferGeometry {
  const height = 1 - (2 * index + 1) / SPRAYS_A_BOUGH;
  const turn = 2.4 * index + 40 * bough.x;
  const outwards = new Vector3(Math.sqrt(1 - height ** 2), 0, height).applyAxisAngle(UP, turn);
  const centre = bough.clone().addScaledVector(outwards, between(0.05, 0.1));
  const facing = outwards.add(new Vector3(between(-0.8, 0.8), between(-0.8, 0.8), between(-0.5, 0.5)));
  const spray = new PlaneGeometry(0.25, 0.25).rotateZ(between(0, 2 * Math.PI));
  withValue(spray.lookAt(facing).translate(centre.x, centre.y, centre.z), "color", [1, 1, 1]);
  const corner = new Vector3();
  for (let vertex = 0; vertex < 4; vertex++) {
    corner.fromBufferAttribute(spray.getAttribute("position"), vertex);
    const fromCrown = corner.clone().sub(CROWN);
    const shade = 0.5 + 1.7 * fromCrown.length() + 0.9 * fromCrown.z;
    const normal = corner.sub(bough).add(fromCrown).addScaledVector(UP, 0.12).normalize();
    spray.getAttribute("normal").setXYZ(vertex, normal.x, normal.y, normal.z);
    spray.getAttribute("color").setXYZ(vertex, shade, shade, shade);
  }
  return spray;
}

function leafTexture() {
  return drawTexture(256, 256, (pen) => {
    for (let leaf = 0; leaf < 430; leaf++) {
      const angle = between(0, 2 * Math.PI);
      const reach = 116 * between(0, 1) ** 0.65;
      pen.fillStyle = `hsl(${between(78, 104)}, ${between(38, 52)}%, ${between(22, 32) + leaf / 34}%)`;
      pen.beginPath();
      const [x, y] = [128 + reach * Math.cos(angle), 128 + reach * Math.sin(angle)];
      pen.ellipse(x, y, between(7, 11), between(3.5, 5), angle + between(-1, 1), 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
