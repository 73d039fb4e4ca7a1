import { pairs } from "../../core/points";
import type { Points } from "../../core/types";

/** A rectangle of the site, in metres. */
export interface Bounds {
  x: number;
  y: number;
  width_m: number;
  height_m: number;
}

/** Round some lines, with a margin. `x` and `y` are its middle. Undefined if they have no points. */
export function boundsOf(lines: Points[], margin_m: number): Bounds | undefined {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of lines.flatMap(pairs)) {
    west = Math.min(west, x);
    east = Math.max(east, x);
    south = Math.min(south, y);
    north = Math.max(north, y);
  }
  if (west > east) {
    return undefined;
  }
  return {
    x: (west + east) / 2,
    y: (south + north) / 2,
    width_m: east - west + 2 * margin_m,
    height_m: north - south + 2 * margin_m,
  };
}

export function eased(from: Bounds, to: Bounds, share: number): Bounds {
  const between = (key: keyof Bounds) => from[key] + share * (to[key] - from[key]);
  return { x: between("x"), y: between("y"), width_m: between("width_m"), height_m: between("height_m") };
}
