import {
  BufferAttribute,
  type BufferGeometry,
  DoubleSide,
  type Matrix4,
  Mesh,
  ShaderMaterial,
  Vector2,
  Vector3,
} from "three";
import type { BodyLines } from "../car/lines";
import { box, merge, rod, roundedBox, steps, surface } from "../geometry";
import type { Air } from "../light/air";
import { GLASS_VERTEX } from "../shader";
import { finished, type Joint, jointed } from "./finishes";

/** From the pivot to the joint that carries the blade, and the blade's length. */
const ARM_M = 0.52;
const BLADE_M = 0.5;
const PARKED_RAD = 0.075;
const SWEEP_RAD = 1.42;
const PERIOD_S = 1.5;
const LIFT_M = 0.016;
/** Coaches run the driver's wiper joint along a line that is this far from the car's right side. */
const JOINT_GAP_M = 0.3;
const SPACING_M = 0.62;

/** Places on the windscreen are metres to the left of its middle, and metres up its slope. */
class Windscreen {
  readonly halfWidth: number;
  readonly length: number;

  constructor(private readonly lines: BodyLines) {
    this.halfWidth = lines.side(0, 0).y;
    this.length = lines.screen(0, 1, 1).distanceTo(lines.screen(0, 1, 0));
  }

  point(left: number, up_m: number): Vector3 {
    const up = up_m / this.length;
    const inwards = Math.max(0, 1 - Math.abs(left) / this.lines.side(0, up).y);
    const point = this.lines.screen(0, inwards, up);
    return point.setY(Math.sign(left) * point.y);
  }
}

/** Where the driver's parked wiper has its joint, which learners sight along, in the car's coordinates. */
export function wiperJoint(lines: BodyLines): Vector3 {
  const { eye, halfWidth } = lines;
  const glass = new Windscreen(lines);
  const up_m = ARM_M * Math.sin(PARKED_RAD);
  const share = 1 - (glass.point(0, up_m).z + LIFT_M) / eye.z;
  const joint = glass.point(eye.y - share * (eye.y + halfWidth + JOINT_GAP_M), up_m);
  return joint.setZ(joint.z + LIFT_M);
}

const FRAGMENT = `
  uniform vec2 pivots;
  uniform float stroke, resting, time, night;
  varying vec2 onGlass;

  float sinceWiped(vec2 at, float pivot) {
    vec2 arm = vec2(pivot - at.x, at.y);
    float share = (atan(arm.y, arm.x) - ${PARKED_RAD}) / ${SWEEP_RAD};
    if (share < 0.0 || share > 1.0 || abs(length(arm) - ${ARM_M}) > ${BLADE_M / 2}) {
      return 99.0;
    }
    float passing = acos(1.0 - 2.0 * share) / 6.2832;
    return ${PERIOD_S} * min(fract(stroke - passing), fract(stroke + passing)) + resting;
  }
  vec3 scatter(vec2 cell) {
    return fract(sin(vec3(dot(cell, vec2(12.9, 78.2)), dot(cell, vec2(39.3, 11.1)), dot(cell, vec2(73.1, 52.2)))) * 437.58);
  }
  void main() {
    vec2 at = onGlass * vec2(52.0, 34.0);
    vec3 drop = scatter(floor(at));
    vec2 offset = (fract(at) - 0.25 - 0.5 * drop.xy) / (0.08 + 0.16 * fract(7.0 * drop.x));
    float dry = min(sinceWiped(onGlass, pivots.x), sinceWiped(onGlass, pivots.y));
    float there = step(4.0 * drop.z + 0.05, dry) * step(0.35, fract(13.0 * drop.y + time / 6.2832));
    // A drop is a lens: it shows the sky at its foot, and the road at its top.
    vec3 colour = mix(vec3(0.9, 0.93, 0.96), vec3(0.16), smoothstep(-0.7, 0.7, offset.y)) * (1.0 - 0.6 * night);
    gl_FragColor = vec4(colour, 0.6 * there * smoothstep(1.0, 0.75, length(offset)));
  }`;

/** The two wipers, which work by themselves in rain, and as a mesh the drops that they clear. */
export class Wipers extends Mesh {
  private readonly glass: Windscreen;
  private readonly pivots: [left: number, right: number];
  /** The share of a stroke that is done, and for how long they have been parked. */
  private readonly motion: { stroke: { value: number }; resting: { value: number } };
  private placed_rad: number | undefined;

  constructor(
    lines: BodyLines,
    private readonly air: Air,
  ) {
    const glass = new Windscreen(lines);
    const pivot = wiperJoint(lines).y + ARM_M * Math.cos(PARKED_RAD);
    const motion = { stroke: { value: 0 }, resting: { value: 0 } };
    const uniforms = { ...air.uniforms, ...motion, pivots: { value: new Vector2(pivot, pivot - SPACING_M) } };
    const shaders = { vertexShader: GLASS_VERTEX, fragmentShader: FRAGMENT };
    const veil = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    super(pane(glass), new ShaderMaterial({ uniforms, ...shaders, ...veil }));
    this.renderOrder = 2;
    this.glass = glass;
    this.motion = motion;
    this.pivots = [pivot, pivot - SPACING_M];
  }

  /** Each lies along +x, with +z away from the glass. */
  static parts(): BufferGeometry {
    const arm = () =>
      finished(
        "plastic",
        rod([0, 0, -0.02], [0, 0, 0.006], 0.014),
        rod([0, 0, 0], [0.45 * ARM_M, 0, 0.012], 0.007, 0.005),
        rod([0.45 * ARM_M, 0, 0.012], [ARM_M, 0, 0.004], 0.004),
        roundedBox([0.04, 0.018, 0.022], [ARM_M, 0, 0], 0.007, 1),
      );
    const blade = () => finished("plastic", box([BLADE_M, 0.006, 0.009], [BLADE_M / 2, 0, 0]));
    return merge([
      jointed("leftArm", arm()),
      jointed("rightArm", arm()),
      jointed("leftBlade", blade()),
      jointed("rightBlade", blade()),
    ]);
  }

  sweep(joints: Record<Joint, Matrix4>, powered: boolean, elapsed_s: number): void {
    const { stroke, resting } = this.motion;
    const { wet } = this.air.climate;
    const working = wet && powered;
    const next = stroke.value + elapsed_s / PERIOD_S;
    // Once switched off, they finish their stroke.
    stroke.value = working || (stroke.value > 0 && next < 1) ? next % 1 : 0;
    resting.value = working ? 0 : resting.value + elapsed_s;
    this.visible = wet;

    const angle = PARKED_RAD + (SWEEP_RAD * (1 - Math.cos(2 * Math.PI * stroke.value))) / 2;
    if (angle !== this.placed_rad) {
      this.placed_rad = angle;
      this.place(joints.leftArm, joints.leftBlade, this.pivots[0], angle);
      this.place(joints.rightArm, joints.rightBlade, this.pivots[1], angle);
    }
  }

  /** The glass is curved, so each part is laid between two points of it. */
  private place(arm: Matrix4, blade: Matrix4, pivot: number, angle: number): void {
    const at = (reach_m: number, lift_m: number) => {
      const point = this.glass.point(pivot - reach_m * Math.cos(angle), reach_m * Math.sin(angle));
      return point.setZ(point.z + lift_m);
    };
    const lay = (joint: Matrix4, from: Vector3, to: Vector3, length_m: number) => {
      const along = to.sub(from).divideScalar(length_m);
      const across = new Vector3(0.5, 0, 0.87).cross(along).normalize();
      joint.makeBasis(along, across, along.clone().cross(across).normalize()).setPosition(from);
    };
    lay(arm, at(0, 0), at(ARM_M, LIFT_M), ARM_M);
    lay(blade, at(ARM_M - BLADE_M / 2, LIFT_M / 2), at(ARM_M + BLADE_M / 2, LIFT_M / 2), BLADE_M);
  }
}

function pane(glass: Windscreen): BufferGeometry {
  const [lefts, ups] = [steps(-glass.halfWidth, glass.halfWidth, 12), steps(0, 0.95 * glass.length, 6)];
  const places = ups.flatMap((up) => lefts.flatMap((left) => [glass.point(left, up).y, up]));
  const geometry = surface(lefts, ups, (left, up) => glass.point(left, up));
  return geometry.setAttribute("uv", new BufferAttribute(new Float32Array(places), 2));
}
