import { type BufferGeometry, CircleGeometry, LatheGeometry, Vector2 } from "three";
import type { CarShape } from "../../core/types";
import { bothSides, merge } from "../geometry";
import { part } from "../users/parts";

const SPOKES = 5;

/** A wheel about the origin, turning on the y axis. */
export function wheelGeometry(
  shape: Pick<CarShape, "wheel_radius_m" | "tyre_width_m">,
  detail: number,
): BufferGeometry {
  const radius = shape.wheel_radius_m;
  const half = shape.tyre_width_m / 2;
  const rim = radius * 0.66;
  const segments = Math.round(28 * detail);
  const profile = [
    new Vector2(rim, -half),
    new Vector2(radius * 0.92, -half),
    new Vector2(radius, -half * 0.75),
    new Vector2(radius, half * 0.75),
    new Vector2(radius * 0.92, half),
    new Vector2(rim, half),
  ];
  const tread = detail < 1 ? profile.filter((point) => point.x !== radius * 0.92) : profile;
  const face = (circle: CircleGeometry, lift: number) =>
    circle.rotateX(-Math.PI / 2).translate(0, half + lift, 0);
  const gaps = Array.from({ length: SPOKES }, (_, index) =>
    face(
      new CircleGeometry(rim * 0.56, detail < 1 ? 1 : 3, -0.62, 1.24).translate(rim * 0.32, 0, 0),
      0.004,
    ).rotateY((index * 2 * Math.PI) / SPOKES),
  );
  const hubCap = merge([
    part("matt", 0xc4c9cf, face(new CircleGeometry(rim, segments), 0)),
    part("matt", 0x1b1d20, ...gaps),
  ]);
  return merge([part("matt", 0x17181a, new LatheGeometry(tread, segments)), bothSides(hubCap)]);
}
