// A road's bridges, tunnels and heights are measured from its start, and must be measured anew when that changes.

import type { Point, Road } from "./draft";

const toDecimetre = (metres: number) => Math.round(metres * 10) / 10;

/** Keeps what lies between two distances along the road. If the second is the lesser, the road now runs back. */
export function remeasure(road: Road, start_m: number, end_m: number): void {
  const length_m = Math.abs(end_m - start_m);
  const anew = (along_m: number) =>
    toDecimetre(Math.min(Math.max((along_m - start_m) * Math.sign(end_m - start_m), 0), length_m));

  const spans = (road.span ?? [])
    .map(({ from_m, to_m, layer }) => {
      const ends = [anew(from_m), anew(to_m)];
      return { from_m: Math.min(...ends), to_m: Math.max(...ends), layer };
    })
    .filter(({ from_m, to_m }) => to_m > from_m);
  road.span = spans.length > 0 ? spans : undefined;

  const heights = road.heights_m;
  if (heights?.length) {
    const inside = heights.filter(([along_m]) => (along_m - start_m) * (along_m - end_m) < 0);
    const ends = [start_m, end_m].map((along_m): Point => [along_m, heightAt(heights, along_m)]);
    road.heights_m = [...ends, ...inside]
      .map(([along_m, height_m]): Point => [anew(along_m), height_m])
      .sort(([one], [other]) => one - other);
  }
}

function heightAt(heights: Point[], along_m: number): number {
  const next = heights.findIndex(([at_m]) => at_m > along_m);
  const before = heights[next < 0 ? heights.length - 1 : next - 1];
  const after = heights[next];
  if (!before || !after) {
    return (before ?? after)?.[1] ?? 0;
  }
  return toDecimetre(before[1] + ((after[1] - before[1]) * (along_m - before[0])) / (after[0] - before[0]));
}
