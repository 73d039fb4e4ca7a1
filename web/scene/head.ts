import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import type { Look, Whereabouts } from "../core/types";
import type { BodyLines } from "./car/lines";
import { type MirrorName, mirrorCentre } from "./car/mirror-mounts";
import type { ShownCar } from "./frame";

const { damp, degToRad } = MathUtils;

/** Angles are in degrees, to the left and downwards. Leaning, in metres, takes the eye past a pillar. */
interface Gaze {
  turn: number;
  down: number;
  zoom: number;
  leanAhead: number;
  leanLeft: number;
}

const AHEAD: Gaze = { turn: 0, down: 8, zoom: 1, leanAhead: 0, leanLeft: 0 };
const GAZES: Partial<Record<Look, Partial<Gaze>>> = {
  left: { turn: 60, down: 10 },
  right: { turn: -62, leanAhead: 0.08 },
  "left-shoulder": { turn: 124, leanAhead: 0.3, leanLeft: 0.02 },
  "right-shoulder": { turn: -124, leanAhead: 0.12, leanLeft: -0.22 },
  instruments: { turn: -6, down: 34, zoom: 1.1 },
};
/** Below this speed a look aside is for the lines on the ground. The eye stays put, as reference points need. */
const PARKING_MPS = 2;
const PARKING_GAZES: typeof GAZES = {
  left: { turn: 58, down: 17, zoom: 1.1 },
  right: { turn: -52, down: 11, zoom: 1.3, leanAhead: 0 },
};
const MIRROR_LOOKS: Partial<Record<Look, [MirrorName, zoom: number]>> = {
  "left-mirror": ["left", 3.2],
  "right-mirror": ["right", 5],
  "inside-mirror": ["inner", 2],
};

/** Quarter turns anticlockwise round the car, from the driver's door. */
const QUARTERS: Record<Whereabouts, number> = {
  seated: 0,
  "at-door": 0,
  behind: 1,
  "far-side": 2,
  "in-front": 3,
};
const STANDING = { eye_m: 1.62, clearance_m: 2.5, down: 17 };

/** Where the driver's eyes are and where they point, in the car's coordinates. */
export class Head {
  readonly position = new Vector3();
  readonly attitude = new Quaternion();
  private readonly gaze = { ...AHEAD };
  /** From 0 in the seat to 1 on foot. */
  private afoot = 0;
  private round_rad = 0;

  get zoom(): number {
    return this.gaze.zoom;
  }

  get turn_rad(): number {
    return degToRad(this.gaze.turn);
  }

  /** `eye` is where the seat puts it. */
  move({ controls, speed_mps }: ShownCar, lines: BodyLines, eye: Vector3, elapsed_s: number): void {
    const { look, whereabouts } = controls;
    const seated = whereabouts === "seated";
    const parking = Math.abs(speed_mps) < PARKING_MPS ? PARKING_GAZES[look] : {};
    const wanted = { ...AHEAD, ...GAZES[look], ...(seated && { ...parking, ...atMirror(look, lines, eye) }) };
    for (const key of Object.keys(wanted) as (keyof Gaze)[]) {
      this.gaze[key] = damp(this.gaze[key], wanted[key], 14, elapsed_s);
    }
    this.afoot = damp(this.afoot, seated ? 0 : 1, 6, elapsed_s);
    const behind_rad = shortest(this.round_rad - roundOf(whereabouts));
    this.round_rad += damp(behind_rad, 0, 3, elapsed_s) - behind_rad;

    const { gaze, afoot, round_rad } = this;
    const { standing, facingCar } = standingAt(round_rad, lines);
    this.position.set(gaze.leanAhead, gaze.leanLeft, 0).add(eye).lerp(standing, afoot);
    const turn = this.turn_rad + afoot * facingCar;
    const down = degToRad(MathUtils.lerp(gaze.down, STANDING.down, afoot));
    this.attitude.setFromEuler(new Euler(Math.PI / 2 - down, 0, turn - Math.PI / 2, "ZXY"));
  }
}

/** How far round the car someone on foot is, anticlockwise from the driver's door. */
export function roundOf(whereabouts: Whereabouts): number {
  return (QUARTERS[whereabouts] * Math.PI) / 2;
}

/** Where they have their eyes, and the turn to the left that faces the car from there. */
export function standingAt(round_rad: number, lines: BodyLines): { standing: Vector3; facingCar: number } {
  const standing = new Vector3(
    lines.middle - (lines.shape.length_m / 2 + STANDING.clearance_m) * Math.sin(round_rad),
    (lines.halfWidth + STANDING.clearance_m) * Math.cos(round_rad),
    STANDING.eye_m,
  );
  return { standing, facingCar: Math.atan2(-standing.y, lines.middle - standing.x) };
}

function atMirror(look: Look, lines: BodyLines, eye: Vector3): Partial<Gaze> {
  const [name, zoom] = MIRROR_LOOKS[look] ?? [];
  if (!name) {
    return {};
  }
  const { x, y, z } = mirrorCentre(lines, name).sub(eye);
  const { radToDeg } = MathUtils;
  return { turn: radToDeg(Math.atan2(y, x)), down: radToDeg(Math.atan2(-z, Math.hypot(x, y))), zoom };
}

export function shortest(angle_rad: number): number {
  return Math.atan2(Math.sin(angle_rad), Math.cos(angle_rad));
}
