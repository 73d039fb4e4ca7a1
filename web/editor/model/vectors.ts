// Arithmetic for pointing and dragging. The shapes of items and roads come from the server.

import type { Point } from "./draft";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Point, b: Point, share: number) => plus(a, times(minus(b, a), share));
export const bearing = (from: Point, to: Point) => degrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
export const degrees = (radians: number) => (radians * 180) / Math.PI;
export const radians = (angle_deg: number) => (angle_deg * Math.PI) / 180;

/** Into the range from -180 to 180, and to a tenth of a degree. */
export function wrapped(angle_deg: number): number {
  return Math.round((angle_deg - 360 * Math.ceil(angle_deg / 360 - 0.5)) * 10) / 10;
}

/** To the centimetre. */
export function rounded([x, y]: Point): Point {
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}

export function turned([x, y]: Point, angle_deg: number): Point {
  const [cos, sin] = [Math.cos(radians(angle_deg)), Math.sin(radians(angle_deg))];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function piecesOf(line: readonly Point[]): [from: Point, to: Point][] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

export function lengthOf(line: readonly Point[]): number {
  return piecesOf(line).reduce((sum, [from, to]) => sum + distance(from, to), 0);
}

export interface Spot {
  /** Which of the line's pieces it is on. */
  piece: number;
  at: Point;
  away_m: number;
}

export function nearestOn(line: readonly Point[], point: Point): Spot {
  let best: Spot = { piece: 0, at: point, away_m: Number.POSITIVE_INFINITY };
  piecesOf(line).forEach(([from, to], piece) => {
    const [along, offset] = [minus(to, from), minus(point, from)];
    const share = (along[0] * offset[0] + along[1] * offset[1]) / (distance(from, to) ** 2 || 1);
    const at = between(from, to, Math.min(1, Math.max(0, share)));
    best = distance(at, point) < best.away_m ? { piece, at, away_m: distance(at, point) } : best;
  });
  return best;
}

export function crossingOf([a, b]: [Point, Point], [c, d]: [Point, Point]): Point | undefined {
  const cross = (u: Point, v: Point) => u[0] * v[1] - u[1] * v[0];
  const turn = cross(minus(b, a), minus(d, c));
  const shares = [cross(minus(c, a), minus(d, c)) / turn, cross(minus(c, a), minus(b, a)) / turn] as const;
  return shares.every((share) => share >= 0 && share <= 1) ? between(a, b, shares[0]) : undefined;
}

/** The lowest and highest corners of the box round some points. */
export function boxOf(points: readonly Point[]): [low: Point, high: Point] {
  const extreme = (pick: typeof Math.min) =>
    points.reduce((best, [x, y]): Point => [pick(best[0], x), pick(best[1], y)], points[0] ?? [0, 0]);
  return [extreme(Math.min), extreme(Math.max)];
}

export function least<T>(choices: readonly T[], cost: (choice: T) => number): T | undefined {
  const costs = choices.map(cost);
  return choices[costs.reduce((best, each, index) => (each < (costs[best] ?? each) ? index : best), 0)];
}
