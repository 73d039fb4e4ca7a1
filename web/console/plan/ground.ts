import type { Content, Points } from "../../core/types";
import type { Pen } from "../../scene/canvas";
import { areaPath, linePath } from "../../screens/svg";
import { type Bounds, boundsOf } from "./bounds";

const ROAD = "#3f4d61";
const PAINT = "#dbe3ee";
const USUAL_LANE_M = 3.6;

/** What never moves on the plan: the streets, the yard and its items' paint. */
export class Ground {
  readonly whole: Bounds;
  /** The yard's outline, for fitting it in with the cars. */
  readonly yard: Points[];
  private readonly streets: Path2D;
  private readonly paving: Path2D;
  private readonly paint: Path2D;

  constructor({ lanes, paving, items }: Content) {
    const centres = lanes.map((lane) => lane.centre);
    this.streets = new Path2D(centres.map(linePath).join(""));
    this.paving = new Path2D(areaPath(paving));
    this.paint = new Path2D(areaPath(items.flatMap((item) => item.paint)));
    this.whole = boundsOf([...centres, ...paving], 20) ?? { x: 0, y: 0, width_m: 100, height_m: 100 };
    const yard = boundsOf(paving, 0);
    this.yard = yard
      ? [-0.5, 0.5].map((side) => [yard.x + side * yard.width_m, yard.y + side * yard.height_m])
      : [];
  }

  /** The pen draws in metres. No line is thinner than a pixel. */
  draw(pen: Pen, pixel_m: number): void {
    pen.fillStyle = pen.strokeStyle = ROAD;
    pen.lineWidth = Math.max(USUAL_LANE_M, pixel_m);
    pen.lineJoin = "round";
    pen.stroke(this.streets);
    pen.fill(this.paving);
    pen.fillStyle = pen.strokeStyle = PAINT;
    pen.lineWidth = 0.6 * pixel_m;
    pen.fill(this.paint);
    pen.stroke(this.paint);
  }
}
