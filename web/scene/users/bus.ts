import { type BufferGeometry, CircleGeometry, PlaneGeometry } from "three";
import { wheelGeometry } from "../car/wheel";
import { bothSides, box, merge, mirrored, roundedBox, steps } from "../geometry";
import { GLASS, LENSES, mounted, part, TRIM } from "./parts";

export const BUS = { length_m: 9, width_m: 2.4, wheel_radius_m: 0.46 };

const END = BUS.length_m / 2;
const SIDE = BUS.width_m / 2;

/** A town bus about the ground under its middle. */
export function busModel(): BufferGeometry {
  const wheel = wheelGeometry({ ...BUS, tyre_width_m: 0.28 }, 0.4);
  const wheels = [SIDE - 0.11, 0.11 - SIDE].flatMap((y) => [
    mounted(wheel, "steer", [2.4, y, BUS.wheel_radius_m]),
    mounted(wheel, "roll", [-2.1, y, BUS.wheel_radius_m]),
  ]);
  const indicator = merge([onEnd(1, 0.14, 0.18, 0.98, 0.85), onEnd(-1, 0.18, 0.2, 0.92, 1.45)]);
  const doors = (width: number, height: number, lift: number, ...leaves: number[]) =>
    [3.55, -0.2].flatMap((x) =>
      leaves.map((aside) => mirrored(onSide(x + aside, width, height, 1.55, lift))),
    );
  return merge([
    part("paint", 0xffffff, roundedBox([BUS.length_m, BUS.width_m, 1.3], [0, 0, 0.95], 0.12)),
    part(
      "matt",
      0xf1f3f4,
      roundedBox([BUS.length_m - 0.01, BUS.width_m - 0.01, 1.7], [0, 0, 2.15], 0.14),
      box([2.4, 1.6, 0.26], [-0.4, 0, 3.1]),
      bothSides(onSide(0, 8.7, 0.09, 1.26)),
    ),
    part(
      "glass",
      GLASS,
      bothSides(merge(steps(-3.5, 3.5, 5).map((x) => onSide(x, 1.32, 1.05, 2.1)))),
      onEnd(1, 2.14, 1.3, 0, 1.85),
      onEnd(-1, 1.9, 0.75, 0, 2.15),
      ...doors(0.44, 1.96, 0.05, -0.27, 0.27),
    ),
    part(
      "matt",
      TRIM,
      onEnd(1, 2.14, 0.32, 0, 2.68),
      ...steps(0.88, 1.32, 5).map((z) => onEnd(-1, 1.3, 0.05, 0, z)),
      ...doors(1.12, 2.12, 0.035, 0),
      bothSides(onSide(0, 8.5, 1.17, 2.1, 0.005)),
      ...[1, -1].map((end) => box([0.14, 2.2, 0.16], [end * END, 0, 0.38])),
      bothSides(merge([box([0.08, 0.16, 0.38], [END + 0.15, SIDE + 0.12, 2.3])])),
      bothSides(merge([2.4, -2.1].map(arch))),
    ),
    part("lit", 0xff8a1c, onEnd(1, 1.1, 0.14, 0.2, 2.68, 0.035), onEnd(1, 0.3, 0.18, -0.7, 2.68, 0.035)),
    part("matt", 0xe8b420, onEnd(1, 0.44, 0.14, 0, 0.55), onEnd(-1, 0.44, 0.2, 0, 0.6)),
    part("head", LENSES.head, bothSides(onEnd(1, 0.36, 0.18, 0.7, 0.85))),
    part("tail", LENSES.tail, bothSides(onEnd(-1, 0.18, 0.42, 0.92, 1.1))),
    part("left", LENSES.indicator, indicator.clone()),
    part("right", LENSES.indicator, mirrored(indicator)),
    ...wheels,
  ]);
}

/** The shadow round a wheel on the left side. */
function arch(x: number): BufferGeometry {
  return new CircleGeometry(BUS.wheel_radius_m + 0.12, 12, -0.28, Math.PI + 0.56)
    .rotateX(Math.PI / 2)
    .rotateZ(Math.PI)
    .translate(x, SIDE + 0.02, BUS.wheel_radius_m);
}

/** A rectangle on the left side. */
function onSide(x: number, length: number, height: number, z: number, lift = 0.02): BufferGeometry {
  return new PlaneGeometry(length, height)
    .rotateX(Math.PI / 2)
    .rotateZ(Math.PI)
    .translate(x, SIDE + lift, z);
}

/** A rectangle on the front (1) or the back (-1). */
function onEnd(
  end: 1 | -1,
  width: number,
  height: number,
  y: number,
  z: number,
  lift = 0.02,
): BufferGeometry {
  return new PlaneGeometry(width, height)
    .rotateX(Math.PI / 2)
    .rotateZ((end * Math.PI) / 2)
    .translate(end * (END + lift), y, z);
}
