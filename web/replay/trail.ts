import type { Keyframe } from "../core/playback";
import type { SheetFault, Triple } from "../core/types";
import { type GroundLine, GroundLines } from "../scene/ground-lines";
import { wheelTracks } from "../watching/tracks";

const SPACING_M = 0.25;
/** In keyframes that are at least that far apart. */
const REACH = { behind: 300, ahead: 30 };
const RING = { radius_m: 0.45, sides: 20, colour: 0xff3b2e };

/** The wheel tracks of a recorded drive, around one moment of it, and a ring where each fault was measured. */
export class Trail extends GroundLines {
  private readonly way: Keyframe[] = [];
  private readonly rings: GroundLine[];
  private shown = -1;

  constructor(keyframes: Keyframe[], faults: SheetFault[]) {
    super(4 * (REACH.behind + REACH.ahead) + RING.sides * faults.length);
    for (const keyframe of keyframes) {
      const [x, y] = keyframe.wheels.rear.left;
      const [lastX = Number.POSITIVE_INFINITY, lastY = 0] =
        this.way[this.way.length - 1]?.wheels.rear.left ?? [];
      if (Math.hypot(x - lastX, y - lastY) >= SPACING_M) {
        this.way.push(keyframe);
      }
    }
    this.rings = faults.map(({ t_s, evidence }) =>
      ring([evidence.x_m, evidence.y_m, keyframes[lastBy(keyframes, t_s)]?.wheels.front.left[2] ?? 0]),
    );
  }

  showAt(time_s: number): void {
    const here = lastBy(this.way, time_s);
    if (here === this.shown) {
      return;
    }
    this.shown = here;
    const stretch = (from: number, to: number) =>
      this.way.slice(Math.max(from, 0), to + 1).map(({ wheels }) => wheels);
    this.show([
      ...wheelTracks(stretch(here - REACH.behind, here), [0.35, 0.95]),
      ...wheelTracks(stretch(here, here + REACH.ahead), [0.45, 0]),
      ...this.rings,
    ]);
  }
}

/** The index of the last keyframe by a time, or else 0. */
export function lastBy(keyframes: Keyframe[], time_s: number): number {
  let [low, high] = [0, keyframes.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    [low, high] = (keyframes[middle]?.time_s ?? 0) <= time_s ? [middle, high] : [low, middle - 1];
  }
  return low;
}

function ring([x, y, z]: Triple): GroundLine {
  const points = Array.from({ length: RING.sides + 1 }, (_, corner): Triple => {
    const angle = (2 * Math.PI * corner) / RING.sides;
    return [x + RING.radius_m * Math.cos(angle), y + RING.radius_m * Math.sin(angle), z];
  });
  return { points, width_m: 0.1, colour: RING.colour };
}
