import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  MathUtils,
  Quaternion,
  Shape,
  SphereGeometry,
  TubeGeometry,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Triple } from "../core/types";

export const UP = new Vector3(0, 0, 1);

/** `count` equal steps, with both ends. */
export function steps(from: number, to: number, count = 1): number[] {
  const whole = Math.max(1, Math.round(count));
  return Array.from({ length: whole + 1 }, (_, index) => MathUtils.lerp(from, to, index / whole));
}

/** A smooth sheet through `point(u, v)`. It faces the side from which u runs right and v runs up. */
export function surface(
  us: number[],
  vs: number[],
  point: (u: number, v: number) => Vector3,
): BufferGeometry {
  const geometry = new BufferGeometry().setFromPoints(vs.flatMap((v) => us.map((u) => point(u, v))));
  const indices: number[] = [];
  for (let row = 0; row + 1 < vs.length; row++) {
    for (let column = 0; column + 1 < us.length; column++) {
      const low = row * us.length + column;
      const high = low + us.length;
      indices.push(low, low + 1, high + 1, low, high + 1, high);
    }
  }
  geometry.setIndex(indices).computeVertexNormals();
  return geometry;
}

export function box(size: Triple, centre: Triple): BufferGeometry {
  return new BoxGeometry(...size).translate(...centre);
}

export function roundedBox(size: Triple, centre: Triple, radius: number, segments = 2): BufferGeometry {
  return new RoundedBoxGeometry(...size, segments, radius).translate(...centre);
}

/** About the origin. */
export function roundedRectangle(width: number, height: number, radius: number): Shape {
  const x = width / 2 - radius;
  const y = height / 2 - radius;
  const quarter = Math.PI / 2;
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
}

/** A cord along a smooth curve through the points. */
export function tube(points: Vector3[], radius: number, sides = 5): BufferGeometry {
  return new TubeGeometry(new CatmullRomCurve3(points), points.length, radius, sides);
}

export function rod(from: Triple, to: Triple, radius: number, endRadius = radius): BufferGeometry {
  return stretched(new CylinderGeometry(endRadius, radius, 1, 8), from, to);
}

/** A rod with open ends and few sides, for what there are hundreds of. */
export function pole(
  from: Triple,
  to: Triple,
  radius: number,
  endRadius = radius,
  sides = 6,
): BufferGeometry {
  return stretched(new CylinderGeometry(endRadius, radius, 1, sides, 1, true), from, to);
}

function stretched(cylinder: BufferGeometry, from: Triple, to: Triple): BufferGeometry {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.clone().normalize());
  return cylinder
    .translate(0, 0.5, 0)
    .scale(1, span.length(), 1)
    .applyQuaternion(turn)
    .translate(...from);
}

export function ball(radii: Triple, centre: Triple, segments = 8): BufferGeometry {
  return new SphereGeometry(1, segments, Math.ceil(0.6 * segments)).scale(...radii).translate(...centre);
}

/** Puts a colour on every vertex, in place of any texture, so that parts of many colours can be merged. */
export function tinted(color: ColorRepresentation, ...parts: BufferGeometry[]): BufferGeometry {
  const merged = merge(parts.map((part) => part.deleteAttribute("uv")));
  return withValue(merged, "color", new Color(color).toArray());
}

/** The parts must all have the same attributes. */
export function merge(parts: BufferGeometry[]): BufferGeometry {
  if (parts.length === 0) {
    return new BufferGeometry().setAttribute("position", new BufferAttribute(new Float32Array(), 3));
  }
  return mergeGeometries(parts.map(separate));
}

/** The part's twin on the other side of y = 0. */
export function mirrored(part: BufferGeometry): BufferGeometry {
  const twin = separate(part.clone()).scale(1, -1, 1);
  const reversed = Array.from({ length: twin.getAttribute("position").count }, (_, index) => index).reverse();
  return twin.setIndex(reversed).toNonIndexed();
}

export function bothSides(part: BufferGeometry): BufferGeometry {
  return merge([mirrored(part), part]);
}

/** Gives every vertex the same value of an attribute. */
export function withValue(part: BufferGeometry, name: string, value: number[]): BufferGeometry {
  const values = new Float32Array(part.getAttribute("position").count * value.length);
  for (let offset = 0; offset < values.length; offset += value.length) {
    values.set(value, offset);
  }
  return part.setAttribute(name, new BufferAttribute(values, value.length));
}

function separate(part: BufferGeometry): BufferGeometry {
  return part.index ? part.toNonIndexed() : part;
}
