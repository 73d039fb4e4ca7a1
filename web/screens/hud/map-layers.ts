// What the map shows of each subject's ground. They draw in metres.

import { itemInHand, roadItemInHand } from "../../core/items";
import { pairs } from "../../core/points";
import type { Content, Points, Pose, Status } from "../../core/types";
import { wayAhead } from "../../drive/guidance";
import { disc, type Pen } from "../../scene/canvas";
import { areaPath, linePath } from "../svg";

const ROAD = "#5b6a7e";
const WAY = "#4fc3ff";
const WANTED = "#ffc83d";

export class YardMap {
  readonly across_m = 76;
  private readonly paving: Path2D;
  private readonly paint: Path2D[];

  constructor(private readonly content: Content) {
    this.paving = new Path2D(areaPath(content.paving));
    this.paint = content.items.map((item) => new Path2D(areaPath(item.paint)));
  }

  draw(pen: Pen, status: Status): void {
    pen.fillStyle = ROAD;
    pen.fill(this.paving);
    this.paint.forEach((lines, index) => {
      const wanted = index === itemInHand(status);
      stroke(pen, lines, wanted ? WANTED : "#c3ccd8", wanted ? 0.6 : 0.25);
    });
    stroke(pen, new Path2D(linePath(wayAhead(this.content, status) ?? [])), WAY, 1.2);
  }
}

/** The streets near the car are gathered again after this far. */
const REGATHER_M = 60;

export class TownMap {
  readonly across_m = 320;
  private near: { pose: Pose; streets: Path2D } | undefined;

  constructor(private readonly content: Content) {}

  draw(pen: Pen, status: Status, pose: Pose): void {
    stroke(pen, this.streetsNear(pose), ROAD, 5);
    const item = roadItemInHand(this.content, status);
    const legs = this.content.routes[status.course ?? -1]?.legs;
    if (item && legs) {
      // Only the next part, since a route may come back along the same streets.
      const way = legs.slice(Math.max(0, item.leg - 1), item.leg + 2).flat();
      stroke(pen, new Path2D(linePath(way)), WAY, 6);
      pen.fillStyle = WANTED;
      disc(pen, item.place.x, item.place.y, 7);
    }
  }

  private streetsNear(pose: Pose): Path2D {
    if (!this.near || Math.hypot(pose.x - this.near.pose.x, pose.y - this.near.pose.y) > REGATHER_M) {
      const lines = this.content.lanes.map((lane) => lane.centre);
      const within = lines.filter((line) => comesWithin(line, pose, this.across_m));
      this.near = { pose, streets: new Path2D(within.map(linePath).join("")) };
    }
    return this.near.streets;
  }
}

/** By its bounding box. */
function comesWithin(line: Points, { x, y }: Pose, reach_m: number): boolean {
  const points = pairs(line);
  const spans = (offsets: number[]) => Math.min(...offsets) < reach_m && Math.max(...offsets) > -reach_m;
  return spans(points.map(([east]) => east - x)) && spans(points.map(([, north]) => north - y));
}

function stroke(pen: Pen, path: Path2D, colour: string, width_m: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width_m;
  pen.lineJoin = "round";
  pen.stroke(path);
}
