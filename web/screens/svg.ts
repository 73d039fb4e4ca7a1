import { pairs } from "../core/points";
import type { Points } from "../core/types";

export function linePath(points: Points): string {
  const corners = pairs(points).map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`);
  return corners.length === 0 ? "" : `M${corners.join("L")}`;
}

/** Overlapping polygons as one filled shape. All are wound the same way, or their overlaps would be holes. */
export function areaPath(polygons: Points[]): string {
  return polygons.map((polygon) => `${linePath(anticlockwise(polygon))}Z`).join("");
}

function anticlockwise(polygon: Points): Points {
  const corners = pairs(polygon);
  const area = corners.reduce((sum, [x, y], index) => {
    const [nextX = 0, nextY = 0] = corners[(index + 1) % corners.length] ?? [];
    return sum + x * nextY - y * nextX;
  }, 0);
  return area < 0 ? corners.reverse().flat() : polygon;
}
