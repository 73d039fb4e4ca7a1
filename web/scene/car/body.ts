import type { BufferGeometry } from "three";
import { ball, bothSides, box, merge, mirrored, roundedBox, steps, surface } from "../geometry";
import { GLASS, hinged, LENSES, mounted, part, TRIM } from "../users/parts";
import { Greenhouse, type Range } from "./greenhouse";
import { Around, type BodyLines } from "./lines";
import { mirrorCentre } from "./mirror-mounts";
import { wheelGeometry } from "./wheel";
import { DOOR_BACK } from "./windows";

const PAINT = 0xe6e8ea;
const LIVERY = 0x1760c4;
const CHROME = 0xc8ced6;
const TOP = 2;
/** Training cars have yellow number plates, and private ones blue. */
const PLATES = { training: 0xe8b420, private: 0x1746b4 };

export type Livery = keyof typeof PLATES;

/** Builds a car. `detail` scales the number of triangles along each curve: 1 for the own car. */
export class BodyBuilder {
  private readonly greenhouse: Greenhouse;
  /** The places round the body of the doors' upright edges, from the front. */
  private readonly seams: [number, number, number];

  constructor(
    private readonly lines: BodyLines,
    private readonly detail: number,
    private readonly livery: Livery,
  ) {
    this.greenhouse = new Greenhouse(lines, detail);
    this.seams = [lines.flank(lines.doorHinge.x), lines.flank(lines.side(DOOR_BACK, 0).x), lines.flank(0.44)];
  }

  /** The whole car, as Figures draws it. */
  model(): BufferGeometry {
    const { greenhouse } = this;
    const mirror = ball([0.05, 0.105, 0.07], mirrorCentre(this.lines, "left").toArray(), 7);
    return merge([
      this.opaque(),
      part("glass", GLASS, greenhouse.fixedGlass(), greenhouse.driversWindow()),
      part("paint", PAINT, bothSides(mirror)),
    ]);
  }

  /** All but the windows and mirrors, of which the own car has working ones. */
  opaque(): BufferGeometry {
    const [front, middle, rear] = this.seams;
    const { greenhouse, lines } = this;
    const half = merge([
      part("paint", PAINT, this.walls([Around.nose, front]), this.walls([middle, Around.tail])),
      part("paint", PAINT, ...this.decks(), greenhouse.frame()),
      part("glass", TRIM, greenhouse.doorPost()),
      ...this.doorTrim([middle, rear], 0.22),
      ...this.face(),
      ...this.back(),
    ]);
    const door = this.frontDoor();
    const indicator = merge([this.patch([1.62, 1.98], [0.655, 0.725]), this.patch([3.1, 3.8], [0.74, 0.78])]);
    return merge([
      bothSides(half),
      mirrored(door),
      hinged(door, "door", lines.doorHinge.toArray()),
      part("left", LENSES.indicator, indicator.clone()),
      part("right", LENSES.indicator, mirrored(indicator)),
      part("matt", 0x08090a, ...this.underside()),
      ...this.wheels(),
    ]);
  }

  private frontDoor(): BufferGeometry {
    const [front, middle] = this.seams;
    const { x, y, z } = mirrorCentre(this.lines, "left");
    const arm = roundedBox([0.06, 0.17, 0.035], [x + 0.07, y - 0.125, z - 0.055], 0.015, 1);
    return merge([
      part("paint", PAINT, this.walls([front, middle])),
      part("matt", TRIM, this.detail < 1 ? box([0.05, 0.14, 0.03], [x + 0.02, y - 0.13, z - 0.05]) : arm),
      ...this.doorTrim([front, middle], this.lines.side(DOOR_BACK, 0).x + 0.2),
    ]);
  }

  private doorTrim([front, rear]: Range, handleX: number): BufferGeometry[] {
    const { lines } = this;
    const { y, z } = lines.wall(lines.flank(handleX), lines.belt(handleX) / lines.rise - 0.13);
    const size = [0.19, 0.03, 0.028] as const;
    const handle =
      this.detail < 1
        ? box([...size], [handleX, y + 0.012, z])
        : roundedBox([...size], [handleX, y + 0.014, z], 0.012, 1);
    const seams = this.detail < 1 ? [] : [front, rear - 0.002];
    const stripes = [this.patch([front, rear], [0.46, 0.54]), this.patch([front, rear], [0.555, 0.57])];
    return [
      part("chrome", 0x8c939c, handle),
      part(
        "matt",
        TRIM,
        this.patch([front, rear], [0.19, 0.25]),
        this.patch([front, rear], [TOP, TOP], 0.004, 1, 0.018),
        ...seams.map((seam) => this.patch([seam, seam + 0.002], [0.25, 1], 0.004, 12)),
      ),
      ...(this.livery === "training" ? [part("matt", LIVERY, ...stripes)] : []),
    ];
  }

  private face(): BufferGeometry[] {
    const bars = this.detail < 1 ? [0.655] : [0.615, 0.645, 0.675];
    return [
      part("matt", TRIM, this.patch([0, 0.85], [0.59, 0.7]), this.patch([0, 1.05], [0.27, 0.43])),
      part("glass", TRIM, this.patch([0.85, 1.62], [0.6, 0.715]), this.patch([1.2, 1.6], [0.33, 0.41])),
      part("chrome", CHROME, ...bars.map((z) => this.patch([0, 0.85], [z, z + 0.012], 0.012, 1))),
      part(
        "head",
        LENSES.head,
        this.patch([0.92, 1.18], [0.62, 0.7], 0.012),
        this.patch([1.24, 1.56], [0.63, 0.705], 0.012),
      ),
      part("matt", PLATES[this.livery], this.patch([0, 0.4], [0.42, 0.54], 0.014)),
    ];
  }

  private back(): BufferGeometry[] {
    return [
      part("matt", TRIM, this.patch([3.2, 5], [0.29, 0.4]), this.patch([3.3, 5], [0.565, 0.572], 0.006, 1)),
      part("tail", LENSES.tail, this.patch([3.02, 4.3], [0.78, 0.885])),
      part("reverse", LENSES.reverse, this.patch([3.8, 4.3], [0.74, 0.78])),
      part("chrome", CHROME, this.patch([4.3, 5], [0.815, 0.835], 0.008, 1)),
      part("matt", PLATES[this.livery], this.patch([4.6, 5], [0.66, 0.78])),
    ];
  }

  private wheels(): BufferGeometry[] {
    const { shape } = this.lines;
    const wheel = wheelGeometry(shape, this.detail);
    return [-shape.track_m / 2, shape.track_m / 2].flatMap((y) => [
      mounted(wheel, "roll", [0, y, shape.wheel_radius_m]),
      mounted(wheel, "steer", [shape.wheelbase_m, y, shape.wheel_radius_m]),
    ]);
  }

  private walls([from, to]: Range): BufferGeometry {
    const { lines } = this;
    const arch = (axle: number) =>
      [-1.001, ...this.steps([0.001, Math.PI - 0.001], 14).map((angle) => -Math.cos(angle)), 1.001].map(
        (share) => lines.flank(axle - share * lines.archRadius),
      );
    const arounds = [
      ...this.steps([Around.nose, Around.flank], 12),
      ...arch(lines.shape.wheelbase_m),
      ...arch(0),
      lines.flank(lines.cabin.front),
      ...this.steps([Around.rearCorner, Around.tail], 12),
    ].filter((around) => around > from && around < to);
    const belowBelt = this.detail < 1 ? [2, 0.5, 0.3, 0.09, 0] : [2, 0.62, 0.5, 0.36, 0.22, 0.09, 0.04, 0];
    return surface([from, ...arounds.sort((a, b) => a - b), to], belowBelt, (around, drop) =>
      lines.wall(around, lines.wall(around, TOP).z / lines.rise - drop),
    );
  }

  private decks(): BufferGeometry[] {
    const { lines } = this;
    const bonnet = [
      ...this.steps([0, 2], 12),
      ...this.steps([2, lines.flank(lines.cabin.front)], 4).slice(1),
    ];
    const boot = [lines.flank(lines.cabin.rear), ...this.steps([3, 5], 12)];
    return [bonnet, boot].map((arounds) =>
      surface(arounds, this.greenhouse.inwards, (around, inwards) => lines.deck(around, inwards)),
    );
  }

  /** Stops the daylight that would show through the wheel arches, and leaves the cabin clear. */
  private underside(): BufferGeometry[] {
    const { shape, sill, archRadius } = this.lines;
    const inside = shape.track_m - shape.tyre_width_m - 0.14;
    const wheelTop = shape.wheel_radius_m + archRadius + 0.01;
    return [
      box(
        [shape.wheelbase_m - 2 * archRadius, shape.width_m - 0.22, 0.06],
        [shape.wheelbase_m / 2, 0, sill + 0.03],
      ),
      ...[0, shape.wheelbase_m].flatMap((axle) => [
        box([1.1, inside, wheelTop - sill], [axle + (axle > 0 ? 0.2 : -0.2), 0, (wheelTop + sill) / 2]),
        box([2 * archRadius, shape.width_m - 0.1, 0.02], [axle, 0, wheelTop]),
        ...[-1, 1].map((end) =>
          box([0.02, shape.width_m - 0.2, wheelTop - sill - 0.1], [axle + end * archRadius, 0, 0.48]),
        ),
      ]),
    ];
  }

  /** A piece of the wall, lifted clear of it. `skirt_m` lowers its bottom edge, wherever that has ended up. */
  private patch(around: Range, heights: Range, lift = 0.006, rows = 2, skirt_m = 0): BufferGeometry {
    const { lines } = this;
    const onFlank = around[0] >= Around.flank && around[1] <= Around.rearCorner;
    const columns = onFlank ? 1 : Math.max(2, 8 * (around[1] - around[0]));
    return surface(this.steps(around, columns), steps(0, 1, rows), (place, up) => {
      const { z } = lines.wall(place, heights[0] + up * (heights[1] - heights[0]));
      return lines.wall(place, (z - skirt_m * (1 - up)) / lines.rise, lift);
    });
  }

  private steps([from, to]: Range, count: number): number[] {
    return steps(from, to, count * this.detail);
  }
}
