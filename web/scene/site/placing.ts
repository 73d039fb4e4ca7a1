import { Matrix4, Vector3 } from "three";
import type { Prop } from "../../core/types";
import type { Corners } from "../faces";

/** From a prop's own coordinates, where it faces +x and those who face it have +y to their right. */
export function frameOf({ pose, base_m }: Prop): Matrix4 {
  return new Matrix4().makeRotationZ(pose.yaw_rad).setPosition(pose.x, pose.y, base_m);
}

/** An upright rectangle on a prop's front, by its middle. */
export interface Panel {
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
}

export function cornersOf({ x, y, z, width, height }: Panel, frame: Matrix4): Corners {
  const corner = (across: number, up: number) =>
    new Vector3(x, y + (across * width) / 2, z + (up * height) / 2).applyMatrix4(frame);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}
