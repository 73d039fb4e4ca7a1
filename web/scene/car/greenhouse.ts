import type { BufferGeometry } from "three";
import { merge, mirrored, steps, surface } from "../geometry";
import type { BodyLines } from "./lines";
import { REAR_SCREEN_EDGE, SCREEN_EDGE, SCREEN_TOP, SIDE_WINDOWS, WINDOW_TOP } from "./windows";

/** Panels share their corners along these lines, or daylight would show between them. */
const SEAMS = {
  back: [0, ...SIDE_WINDOWS.flat(), 1],
  up: [0, WINDOW_TOP, SCREEN_TOP, 1],
  inwards: [0, SCREEN_EDGE, REAR_SCREEN_EDGE, 1],
};

export type Range = readonly [from: number, to: number];

/** The car above its belt. `detail` scales the number of triangles along each curve: 1 for the own car. */
export class Greenhouse {
  /** Where the bonnet and the boot must have corners too. */
  readonly inwards: number[];

  constructor(
    private readonly lines: BodyLines,
    private readonly detail: number,
  ) {
    this.inwards = this.grid(SEAMS.inwards);
  }

  /** The roof and pillars of the left half. */
  frame(): BufferGeometry {
    const [front, rear] = SIDE_WINDOWS;
    return merge([
      surface(this.grid(SEAMS.back), this.inwards, (back, inwards) => this.lines.roof(back, inwards)),
      this.side([0, 1], [WINDOW_TOP, 1]),
      this.side([0, front[0]], [0, WINDOW_TOP]),
      this.side([rear[1], 1], [0, WINDOW_TOP]),
      this.screen(0, [0, SCREEN_EDGE], [0, 1]),
      this.screen(0, [SCREEN_EDGE, 1], [SCREEN_TOP, 1]),
      this.screen(1, [0, REAR_SCREEN_EDGE], [0, 1]),
      this.screen(1, [REAR_SCREEN_EDGE, 1], [SCREEN_TOP, 1]),
    ]);
  }

  /** The left one, between the side windows. */
  doorPost(): BufferGeometry {
    return this.side([SIDE_WINDOWS[0][1], SIDE_WINDOWS[1][0]], [0, WINDOW_TOP]);
  }

  driversWindow(): BufferGeometry {
    return this.side(SIDE_WINDOWS[0], [0, WINDOW_TOP]);
  }

  /** All the glass but the driver's window. */
  fixedGlass(): BufferGeometry {
    const left = merge([
      this.side(SIDE_WINDOWS[1], [0, WINDOW_TOP]),
      this.screen(0, [SCREEN_EDGE, 1], [0, SCREEN_TOP]),
      this.screen(1, [REAR_SCREEN_EDGE, 1], [0, SCREEN_TOP]),
    ]);
    return merge([left, mirrored(left), mirrored(this.driversWindow())]);
  }

  private side(backs: Range, ups: Range): BufferGeometry {
    return surface(this.grid(SEAMS.back, backs), this.grid(SEAMS.up, ups), (back, up) =>
      this.lines.side(back, up),
    );
  }

  private screen(back: 0 | 1, inwards: Range, ups: Range): BufferGeometry {
    const across = this.grid(SEAMS.inwards, inwards);
    return surface(back === 0 ? across.reverse() : across, this.grid(SEAMS.up, ups), (inward, up) =>
      this.lines.screen(back, inward, up),
    );
  }

  /** The seams within a range, and enough lines between them for a smooth curve. */
  private grid(seams: number[], [from, to]: Range = [0, 1]): number[] {
    const within = seams.filter((seam) => seam >= from && seam <= to);
    return within.flatMap((seam, index) => {
      const next = within[index + 1];
      return next === undefined ? seam : steps(seam, next, 7 * this.detail * (next - seam)).slice(0, -1);
    });
  }
}
