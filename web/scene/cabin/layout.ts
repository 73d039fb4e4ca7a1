import { Euler, MathUtils, Matrix4 } from "three";
import type { BodyLines } from "../car/lines";

export const FLOOR_M = 0.27;
export const WHEEL_RADIUS_M = 0.172;
/** Of each dial, and how far its middle is from the middle of the panel. */
export const DIAL = { radius_m: 0.056, aside_m: 0.088, sweep_rad: MathUtils.degToRad(250) };

/** Where things are in the cabin. The frames have x to the driver's right, y up and z towards them. */
export interface Layout {
  /** The x of the dashboard's face, and the z of its top. */
  face: number;
  top: number;
  halfWidth: number;
  wheel: Matrix4;
  dials: Matrix4;
  screen: Matrix4;
}

export function layoutOf({ eye, halfWidth }: BodyLines): Layout {
  const face = eye.x + 0.75;
  const top = eye.z - 0.29;
  return {
    face,
    top,
    halfWidth: halfWidth - 0.075,
    wheel: facingDriver(eye.x + 0.555, eye.y, eye.z - 0.35, 24),
    dials: facingDriver(eye.x + 0.715, eye.y, eye.z - 0.302, 16),
    screen: facingDriver(face - 0.035, -0.01, top - 0.022, 14, 8),
  };
}

export function facingDriver(x: number, y: number, z: number, leanDeg = 0, turnDeg = 0): Matrix4 {
  const { degToRad } = MathUtils;
  const attitude = new Euler(degToRad(90 - leanDeg), 0, degToRad(-90 - turnDeg), "ZXY");
  return new Matrix4().makeRotationFromEuler(attitude).setPosition(x, y, z);
}
