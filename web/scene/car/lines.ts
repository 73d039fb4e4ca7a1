import { MathUtils, Vector2, Vector3 } from "three";
import type { CarShape } from "../../core/types";

const { lerp, clamp, smoothstep } = MathUtils;

/** The height of the saloon that the fixed figures below were drawn for. */
const DRAWN_HEIGHT_M = 1.47;
const CORNER_M = 0.34;
/** How far the middle of each bumper stands ahead of its corners. */
const BOW_M = 0.07;
/** And the middle of the windscreen ahead of its pillars. */
const SCREEN_BOW_M = { foot: 0.18, top: 0.08 };
const DECK_CROWN_M = 0.04;

/** Rises from 0 at a panel's edge to 1 at the centre line, where it is level. */
function dome(inwards: number): number {
  return 1 - (1 - inwards) ** 2;
}

/** Places round the left half of the body, for `BodyLines.wall`. Those between are in proportion. */
export const Around = { nose: 0, frontCorner: 1, flank: 2, rearCorner: 3, back: 4, tail: 5 } as const;

/**
 * The surfaces of a saloon's left half, fitted to the dimensions that are judged. The origin is on the ground
 * under the middle of the rear axle, with x ahead and y to the left.
 */
export class BodyLines {
  readonly nose: number;
  readonly tail: number;
  readonly middle: number;
  readonly halfWidth: number;
  /** Stretches heights to this car's. */
  readonly rise: number;
  readonly sill = 0.19;
  /** Where the side windows' frame meets the body, and the roof. */
  readonly cabin: { rear: number; front: number; roofRear: number; roofFront: number };
  /** The driver's eyes in a left-hand-drive car, with the seat in the middle of its travel. */
  readonly eye: Vector3;

  constructor(readonly shape: CarShape) {
    const wheelbase = shape.wheelbase_m;
    this.tail = -shape.rear_overhang_m;
    this.nose = shape.length_m - shape.rear_overhang_m;
    this.middle = (this.nose + this.tail) / 2;
    this.halfWidth = shape.width_m / 2;
    this.rise = shape.height_m / DRAWN_HEIGHT_M;
    this.cabin = { rear: -0.36, front: wheelbase - 0.36, roofRear: 0.3, roofFront: wheelbase - 1.03 };
    this.eye = new Vector3(wheelbase - 1.42, this.halfWidth * 0.42, 1.24 * this.rise);
  }

  /** The height of the top of the wings and doors. */
  belt(x: number): number {
    const alongBonnet = clamp((x - this.cabin.front) / (this.nose - this.cabin.front), 0, 1);
    const alongBoot = clamp((this.cabin.rear - x) / (this.cabin.rear - this.tail), 0, 1);
    const wedge = lerp(0.99, 0.9, clamp(x / this.cabin.front, 0, 1));
    return (wedge - 0.025 * alongBonnet - 0.115 * alongBonnet ** 3 - 0.02 * alongBoot ** 2) * this.rise;
  }

  /** The place round the body of a point on the flank. */
  flank(x: number): number {
    const front = this.nose - BOW_M - CORNER_M;
    const rear = this.tail + BOW_M + CORNER_M;
    return Around.flank + (front - x) / (front - rear);
  }

  /** A point on the upright part of the body. Heights are kept between the sill or arch and the belt. */
  wall(around: number, height: number, lift = 0): Vector3 {
    const { point, normal } = this.outline(around);
    const top = this.belt(point.x);
    const z = clamp(height * this.rise, this.lowerEdge(point.x), top);
    const shoulder = 0.035 * smoothstep(z, 0.55, top + 0.1) + 0.035 * clamp((z - top) / 0.09 + 1, 0, 1) ** 2;
    const tuck = 0.08 * clamp((0.58 - z) / 0.39, 0, 1) ** 1.5;
    point.addScaledVector(normal, lift - shoulder * (1 + 0.7 * Math.abs(normal.x)) - tuck);
    return new Vector3(point.x, point.y, z);
  }

  /** The bonnet or boot lid: from the wall's top edge (0) to the centre line (1). */
  deck(around: number, inwards: number): Vector3 {
    const edge = this.wall(around, Number.POSITIVE_INFINITY);
    const { front, rear } = this.cabin;
    // Near the cabin it follows the foot of the glass.
    const ahead = 1 - smoothstep(edge.x, front, front + 0.7);
    const behind = 1 - smoothstep(-edge.x, -rear, -rear + 0.4);
    const bow = SCREEN_BOW_M.foot * (edge.x > 0 ? ahead : -behind);
    const crown = DECK_CROWN_M * Math.min(edge.y / (this.halfWidth - 0.08), 1) ** 3;
    return new Vector3(edge.x + bow * dome(inwards), edge.y * (1 - inwards), edge.z + crown * dome(inwards));
  }

  /** The side of the cabin: from its front (0) to its rear (1), and from the belt (0) to the roof (1). */
  side(back: number, up: number, lift = 0): Vector3 {
    const { front, rear } = this.cabin;
    const foot = this.wall(this.flank(lerp(front, rear, back)), Number.POSITIVE_INFINITY);
    const point = foot.lerp(this.roof(back, 0), up);
    const bulge = up * (1 - up);
    return point.add(new Vector3(0.2 * bulge * (0.5 - back), 0.1 * bulge + lift, 0.08 * bulge));
  }

  /** From the roof's front (0) to its rear (1), and from its edge (0) to the centre line (1). */
  roof(back: number, inwards: number): Vector3 {
    const { roofFront, roofRear } = this.cabin;
    const x = lerp(roofFront, roofRear, back) + SCREEN_BOW_M.top * (1 - 2 * back) * dome(inwards);
    const arch = 0.045 * (2 * back - 1) ** 2;
    const crown = 0.055 * (1 - inwards) ** 3;
    return new Vector3(x, (this.halfWidth - 0.26) * (1 - inwards), this.shape.height_m - arch - crown);
  }

  /** The windscreen (`back` 0) or the rear window (1): from the pillar (0) to the centre line (1). */
  screen(back: 0 | 1, inwards: number, up: number): Vector3 {
    const edge = this.side(back, up);
    const bow = lerp(SCREEN_BOW_M.foot, SCREEN_BOW_M.top, up) * (1 - 2 * back) * dome(inwards);
    const roofCrown = this.roof(back, inwards).z - this.roof(back, 0).z;
    return new Vector3(
      edge.x + bow,
      edge.y * (1 - inwards),
      edge.z + lerp(DECK_CROWN_M * dome(inwards), roofCrown, up),
    );
  }

  /** The upright line that the driver's door swings on. */
  get doorHinge(): Vector3 {
    return new Vector3(this.shape.wheelbase_m - 0.46, this.halfWidth - 0.03, 0);
  }

  get archRadius(): number {
    return this.shape.wheel_radius_m + 0.05;
  }

  private lowerEdge(x: number): number {
    const fromAxle = Math.min(Math.abs(x), Math.abs(x - this.shape.wheelbase_m));
    if (fromAxle < this.archRadius) {
      return this.shape.wheel_radius_m + Math.sqrt(this.archRadius ** 2 - fromAxle ** 2);
    }
    return this.sill + 0.1 * smoothstep(-x, 0.3, -this.tail);
  }

  /** The body seen from above: a rectangle with rounded corners and bowed ends. */
  private outline(around: number): { point: Vector2; normal: Vector2 } {
    const forwards = around < 2.5 ? 1 : -1;
    const end = forwards > 0 ? this.nose : this.tail;
    const fromEnd = forwards > 0 ? around : Around.tail - around;
    const centre = new Vector2(end - forwards * (BOW_M + CORNER_M), this.halfWidth - CORNER_M);
    if (fromEnd <= Around.frontCorner) {
      const point = new Vector2(end - forwards * BOW_M * fromEnd ** 2, centre.y * fromEnd);
      return { point, normal: new Vector2(forwards, 0) };
    }
    if (fromEnd <= Around.flank) {
      const angle = ((fromEnd - Around.frontCorner) * Math.PI) / 2;
      const normal = new Vector2(forwards * Math.cos(angle), Math.sin(angle));
      return { point: centre.addScaledVector(normal, CORNER_M), normal };
    }
    const straight = this.shape.length_m - 2 * (BOW_M + CORNER_M);
    const x = centre.x - forwards * straight * (fromEnd - Around.flank);
    return { point: new Vector2(x, this.halfWidth), normal: new Vector2(0, 1) };
  }
}
