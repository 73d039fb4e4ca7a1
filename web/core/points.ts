import type { Points } from "./types";

export function pairs(points: Points): [x: number, y: number][] {
  return Array.from({ length: points.length / 2 }, (_, index) => [
    points[2 * index] ?? 0,
    points[2 * index + 1] ?? 0,
  ]);
}
