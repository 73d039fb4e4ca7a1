import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, MeshBasicMaterial } from "three";
import type { Triple } from "../core/types";

export interface GroundLine {
  /** On the ground, in the site's coordinates. */
  points: Triple[];
  width_m: number;
  colour: number;
  /** At the first point and at the last. Solid unless given. */
  opacity?: [from: number, to: number];
}

const LIFT_M = 0.01;
/** Of a stretch's two triangles: which end, and which side. */
const CORNERS = [
  [0, 1],
  [0, -1],
  [1, -1],
  [0, 1],
  [1, -1],
  [1, 1],
] as const;

/** Ribbons on the ground, in one draw call, that may change in every picture. They show in the mirrors too. */
export class GroundLines extends Mesh {
  private readonly positions: BufferAttribute;
  private readonly colours: BufferAttribute;

  constructor(mostStretches = 2000) {
    const material = new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      toneMapped: false,
    });
    super(new BufferGeometry(), material);
    const corners = CORNERS.length * mostStretches;
    this.positions = new BufferAttribute(new Float32Array(3 * corners), 3);
    this.colours = new BufferAttribute(new Float32Array(4 * corners), 4);
    this.geometry.setAttribute("position", this.positions).setAttribute("color", this.colours);
    this.frustumCulled = false;
    this.show([]);
  }

  /** In place of those shown before. Stretches past the most are left out. */
  show(lines: GroundLine[]): void {
    let count = 0;
    for (const line of lines) {
      count = this.lay(line, count);
    }
    this.geometry.setDrawRange(0, count);
    this.visible = count > 0;
    this.positions.needsUpdate = this.colours.needsUpdate = true;
  }

  private lay({ points, width_m, colour, opacity: [from, to] = [1, 1] }: GroundLine, first: number): number {
    const { r, g, b } = new Color(colour);
    const last = points.length - 1;
    let corner = first;
    for (let stretch = 0; stretch < last && corner < this.positions.count; stretch++) {
      for (const [end, side] of CORNERS) {
        const index = stretch + end;
        this.positions.setXYZ(corner, ...beside(points, index, (side * width_m) / 2));
        this.colours.setXYZW(corner++, r, g, b, from + ((to - from) * index) / last);
      }
    }
    return corner;
  }
}

function beside(points: Triple[], index: number, left_m: number): Triple {
  const here = points[index] ?? [0, 0, 0];
  const [before, after] = [points[index - 1] ?? here, points[index + 1] ?? here];
  const [east, north] = [after[0] - before[0], after[1] - before[1]];
  const scale = left_m / (Math.hypot(east, north) || 1);
  return [here[0] - north * scale, here[1] + east * scale, here[2] + LIFT_M];
}
