import { type Matrix4, Vector3 } from "three";
import type { DrawnUser } from "../../core/types";
import { type Glows, strengthFrom } from "../light/glows";

const lamp = new Vector3();
const aim = new Vector3();

/** By day only brake lights and indicators glow, so that they can be told from far off. */
export function shineLamps(
  { lights, length_m, width_m, kind }: DrawnUser,
  pose: Matrix4,
  { night, blink }: { night: boolean; blink: boolean },
  eye: Vector3,
  glows: Glows,
): void {
  const sides = kind === "e-bike" ? [0] : [-1, 1];
  const shine = (end: 1 | -1, side: number, colour: number, radius_m: number, strength = 1) => {
    const height_m = (end > 0 ? 0.7 : 0.83) * (kind === "bus" ? 1.3 : 1);
    lamp.set((end * length_m) / 2, side * 0.37 * width_m, height_m).applyMatrix4(pose);
    aim.setFromMatrixColumn(pose, 0).multiplyScalar(end);
    glows.shine(lamp, colour, radius_m, strength * strengthFrom(eye, lamp, aim));
  };
  for (const side of sides) {
    if (lights.head) {
      shine(1, side, 0xfff4dc, lights.high ? 1.5 : 0.7, night ? 1 : 0.6);
    }
    if (lights.brake || (lights.tail && night)) {
      shine(-1, side, 0xff1a10, lights.brake ? 0.42 : 0.26, lights.brake ? 1 : 0.7);
    }
  }
  for (const side of [-1.15, 1.15]) {
    if (blink && (side > 0 ? lights.left : lights.right)) {
      shine(1, side, 0xffa400, 0.36);
      shine(-1, side, 0xffa400, 0.36);
    }
  }
}
