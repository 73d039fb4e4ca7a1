import type { Content } from "../../core/types";

const BLOCK_M = 32;
/** A triangle that reaches over more blocks than this is listed once, as being everywhere. */
const MOST_BLOCKS = 64;

interface Triangle {
  /** x, y and z of each corner. */
  corners: Float32Array;
  grass: boolean;
}

/** A square of ground, by its least x and y. */
export interface Square {
  x: number;
  y: number;
  side_m: number;
}

/** Knows where a site's ground is grass. The lawn runs on under the paving, so what covers it counts too. */
export class Turf {
  private readonly blocks = new Map<number, Triangle[]>();
  private readonly everywhere: Triangle[] = [];

  constructor(meshes: Content["meshes"]) {
    for (const { material, positions } of meshes.filter((mesh) => !mesh.material.endsWith("paint"))) {
      for (let offset = 0; offset < positions.length; offset += 9) {
        this.list({ corners: positions.subarray(offset, offset + 9), grass: material === "grass" });
      }
    }
  }

  /** The height of the grass at points of a square, where there is any. Its side must divide a block's. */
  within({ x, y, side_m }: Square): (x: number, y: number) => number | undefined {
    const listed = this.blocks.get(keyOf(Math.floor(x / BLOCK_M), Math.floor(y / BLOCK_M))) ?? [];
    const near = [...listed, ...this.everywhere].filter(({ corners }) => {
      const [west, south, east, north] = boundsOf(corners);
      return west <= x + side_m && east >= x && south <= y + side_m && north >= y;
    });
    return (east, north) => {
      let highest: number | undefined;
      for (const { corners, grass } of near) {
        const height = heightOn(corners, east, north);
        if (height !== undefined) {
          if (!grass) {
            return undefined;
          }
          highest = Math.max(highest ?? height, height);
        }
      }
      return highest;
    };
  }

  private list(triangle: Triangle): void {
    const [west = 0, south = 0, east = 0, north = 0] = boundsOf(triangle.corners).map((edge) =>
      Math.floor(edge / BLOCK_M),
    );
    if ((east - west + 1) * (north - south + 1) > MOST_BLOCKS) {
      this.everywhere.push(triangle);
      return;
    }
    for (let column = west; column <= east; column++) {
      for (let row = south; row <= north; row++) {
        const block = this.blocks.get(keyOf(column, row)) ?? [];
        this.blocks.set(keyOf(column, row), block);
        block.push(triangle);
      }
    }
  }
}

export function keyOf(column: number, row: number): number {
  return 1e5 * column + row;
}

function boundsOf(corners: Float32Array): [west: number, south: number, east: number, north: number] {
  const { 0: ax = 0, 1: ay = 0, 3: bx = 0, 4: by = 0, 6: cx = 0, 7: cy = 0 } = corners;
  return [Math.min(ax, bx, cx), Math.min(ay, by, cy), Math.max(ax, bx, cx), Math.max(ay, by, cy)];
}

function heightOn(corners: Float32Array, x: number, y: number): number | undefined {
  const {
    0: ax = 0,
    1: ay = 0,
    2: az = 0,
    3: bx = 0,
    4: by = 0,
    5: bz = 0,
    6: cx = 0,
    7: cy = 0,
    8: cz = 0,
  } = corners;
  const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
  const b = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area;
  const c = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area;
  return b >= 0 && c >= 0 && b + c <= 1 ? az + b * (bz - az) + c * (cz - az) : undefined;
}
