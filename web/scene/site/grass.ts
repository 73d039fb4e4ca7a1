import {
  DoubleSide,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  MeshLambertMaterial,
  type Texture,
  Vector3,
} from "three";
import type { Content } from "../../core/types";
import { between } from "../canvas";
import { UP } from "../geometry";
import { type Air, WIND_GLSL } from "../light/air";
import { PRESETS, type Quality } from "../quality";
import { patch } from "../shader";
import { LAWN, PATCHES_PER_M } from "./ground-textures";
import { keyOf, Turf } from "./turf";

const SQUARE_M = 8;
const BLADES = 9;
/** Sowing is spread over frames, so that driving into new ground causes no hitch. */
const SQUARES_A_FRAME = 2;
const { reach_m: MOST_REACH_M, density: MOST_DENSITY } = PRESETS.high.grass;
const MOST_TUFTS = (2 * MOST_REACH_M + SQUARE_M) ** 2 * MOST_DENSITY;

const VERTEX = {
  head: `${WIND_GLSL}
    uniform sampler2D patches;
    uniform vec3 weathering;
    uniform float reach;
    attribute vec4 tuft; // Its foot, and a number from 0 to 1 that makes it unlike the next.`,
  color_vertex: `
    float worn = texture2D(patches, tuft.xy * ${PATCHES_PER_M}).r - 0.5;
    vColor.rgb *= (1.0 + weathering * worn) * (0.85 + 0.3 * fract(17.0 * tuft.w));`,
  // Tufts sink into the lawn with distance, before they are thin enough to sparkle.
  begin_vertex: `
    float size = (0.6 + 0.8 * tuft.w * tuft.w) * smoothstep(reach, 0.55 * reach, distance(tuft.xyz, cameraPosition));
    float turn = 80.0 * tuft.w;
    transformed.xy = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * transformed.xy;
    float bend = gust(tuft.xy) * (0.7 + 0.2 * sin(5.0 * time + turn + 9.0 * position.x));
    transformed += position.z * bend * (downwind - vec3(0.0, 0.0, 0.25));
    transformed = tuft.xyz + size * transformed;`,
};

/** Blades of grass round the eye, bending in the wind. Further off, the lawn's own texture takes over. */
export class Grass extends Mesh<InstancedBufferGeometry> {
  private readonly turf: Turf;
  private readonly tufts = new InstancedBufferAttribute(new Float32Array(4 * MOST_TUFTS), 4);
  private readonly reach = { value: 0 };
  private squares = new Map<number, Float32Array>();
  private sown = { key: 0, density: 0, complete: false };

  constructor(meshes: Content["meshes"], patches: Texture, air: Air) {
    super(tuftGeometry());
    const uniforms = {
      patches: { value: patches },
      weathering: { value: LAWN.weathering },
      reach: this.reach,
    };
    this.material = patch(
      new MeshLambertMaterial({ color: LAWN.color, vertexColors: true, side: DoubleSide }),
      {
        name: "grass",
        uniforms: { ...air.uniforms, ...uniforms },
        vertex: VERTEX,
        fragment: { normal_fragment_begin: "normal = normalize(vNormal);" },
      },
    );
    this.turf = new Turf(meshes);
    this.geometry.setAttribute("tuft", this.tufts);
    this.frustumCulled = false;
    this.receiveShadow = true;
  }

  growRound(eye: Vector3, { reach_m, density }: Quality["grass"], elapsed_s: number): void {
    const [column, row] = [Math.floor(eye.x / SQUARE_M), Math.floor(eye.y / SQUARE_M)];
    const key = keyOf(column, row);
    if (this.sown.complete && this.sown.key === key && this.sown.density === density) {
      return;
    }
    const known = this.sown.density === density ? this.squares : new Map<number, Float32Array>();
    let allowed = SQUARES_A_FRAME * Math.max(1, 60 * elapsed_s);
    let filled = 0;
    this.squares = new Map();
    for (const [east, north] of offsetsWithin(reach_m)) {
      const square = keyOf(column + east, row + north);
      const tufts =
        known.get(square) ?? (--allowed < 0 ? undefined : this.sow(column + east, row + north, density));
      if (tufts) {
        this.squares.set(square, tufts);
        this.tufts.array.set(tufts, filled);
        filled += tufts.length;
      }
    }
    this.sown = { key, density, complete: allowed >= 0 };
    this.reach.value = reach_m;
    this.geometry.instanceCount = filled / 4;
    this.tufts.addUpdateRange(0, filled);
    this.tufts.needsUpdate = true;
  }

  private sow(column: number, row: number, density: number): Float32Array {
    const square = { x: column * SQUARE_M, y: row * SQUARE_M, side_m: SQUARE_M };
    const heightAt = this.turf.within(square);
    const tufts: number[] = [];
    for (let count = 0; count < density * SQUARE_M ** 2; count++) {
      const [x, y] = [square.x + between(0, SQUARE_M), square.y + between(0, SQUARE_M)];
      const z = heightAt(x, y);
      if (z !== undefined) {
        tufts.push(x, y, z, between(0, 1));
      }
    }
    return new Float32Array(tufts);
  }
}

/** The squares that can be within reach of an eye in the middle one. */
function offsetsWithin(reach_m: number): [east: number, north: number][] {
  const most = reach_m / SQUARE_M;
  const offsets = Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  const gap = (offset: number) => Math.max(Math.abs(offset) - 1, 0);
  return offsets.flatMap((east) =>
    offsets
      .filter((north) => Math.hypot(gap(east), gap(north)) < most)
      .map((north): [number, number] => [east, north]),
  );
}

/** Lit as the lawn is, from above. */
function tuftGeometry(): InstancedBufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  for (let blade = 0; blade < BLADES; blade++) {
    const outwards = new Vector3(1, 0, 0).applyAxisAngle(UP, 2.4 * blade);
    const foot = outwards.clone().multiplyScalar(between(0.02, 0.16));
    const across = new Vector3(0.011, 0, 0).applyAxisAngle(UP, between(0, Math.PI));
    const tip = foot.clone().addScaledVector(outwards, between(0.02, 0.07)).setZ(between(0.1, 0.19));
    positions.push(...foot.clone().sub(across), ...foot.add(across), ...tip);
    colours.push(0.45, 0.5, 0.42, 0.45, 0.5, 0.42, between(1, 1.45), 1.2, 0.85);
  }
  return new InstancedBufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 3))
    .setAttribute(
      "normal",
      new Float32BufferAttribute(
        positions.map((_, index) => Number(index % 3 === 2)),
        3,
      ),
    );
}
