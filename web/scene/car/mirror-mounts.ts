import { MathUtils, Vector3 } from "three";
import { eyeOf, type Seat } from "../seat";
import type { BodyLines } from "./lines";

export const MIRROR_NAMES = ["left", "right", "inner"] as const;
export type MirrorName = (typeof MIRROR_NAMES)[number];

/** A piece of a sphere, in metres. */
export interface Glass {
  width: number;
  height: number;
  radius: number;
}

const DOOR_GLASS: Glass = { width: 0.2, height: 0.135, radius: 0.85 };
export const GLASSES: Record<MirrorName, Glass> = {
  left: DOOR_GLASS,
  right: DOOR_GLASS,
  inner: { width: 0.23, height: 0.066, radius: 1.6 },
};
/** The housing shows this far round the glass. */
export const RIM_M = 0.008;

const AHEAD_OF_EYE_M = 0.68;
/** Coaches stop a car when a line meets the left mirror's lower edge, and it is then about at the bumper. */
const LOWER_EDGE_PAST_NOSE_M = 0.1;

/** As coaches set them: the flank fills about a quarter of a door mirror. Tilted, it shows the rear wheel. */
const AIMS_DEG = {
  left: { side: 1, out: 8, level: 6, tilted: 16 },
  right: { side: -1, out: 7, level: 5, tilted: 16.5 },
  inner: { side: -1, out: 0, level: 2.5, tilted: 2.5 },
};

/** In the car's coordinates. */
export function mirrorCentre(lines: BodyLines, name: MirrorName): Vector3 {
  if (name === "inner") {
    return lines.screen(0, 1, 0.87).add(new Vector3(-0.03, 0, -0.045));
  }
  const { eye, nose, halfWidth } = lines;
  const lowerEdge = eye.z * (1 - AHEAD_OF_EYE_M / (nose + LOWER_EDGE_PAST_NOSE_M - eye.x));
  const z = lowerEdge + RIM_M + DOOR_GLASS.height / 2;
  return new Vector3(eye.x + AHEAD_OF_EYE_M, AIMS_DEG[name].side * (halfWidth + 0.135), z);
}

/** Whether the whole of the left mirror is on the screen while the driver looks ahead. */
export function showsLeftMirror(lines: BodyLines, seat: Seat): boolean {
  const { x, y } = mirrorCentre(lines, "left").sub(eyeOf(lines, seat));
  return MathUtils.radToDeg(Math.atan2(y + DOOR_GLASS.width / 2, x)) < seat.field_deg / 2;
}

/** Where the middle of the glass sends the driver's gaze. `tilt` runs from 0, for the road, to 1. */
export function mirrorAim(name: MirrorName, seat: Seat, tilt: number): Vector3 {
  const { side, out, level, tilted } = AIMS_DEG[name];
  const slope = (degrees: number) => Math.tan(MathUtils.degToRad(degrees));
  const down = MathUtils.lerp(level, tilted, tilt) + seat[`${name}_down_deg`];
  return new Vector3(-1, side * slope(out + seat[`${name}_out_deg`]), -slope(down)).normalize();
}
