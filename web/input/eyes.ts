import type { Look } from "../core/types";
import type { Action } from "./actions";
import type { Intent } from "./device";
import { TICK_S } from "./travel";

export type Glance = Exclude<Look, "ahead">;

export const LOOK_KEYS = {
  left: "lookLeft",
  right: "lookRight",
  "left-mirror": "leftMirror",
  "inside-mirror": "insideMirror",
  "right-mirror": "rightMirror",
  "left-shoulder": "leftShoulder",
  "right-shoulder": "rightShoulder",
  instruments: "instruments",
} as const satisfies Record<Glance, Action>;

const GLANCES = Object.keys(LOOK_KEYS) as Glance[];
/** A tap looks for long enough to see, and for the examiner to notice. */
const GLANCE_S = 0.45;
/** More in a row would keep the eyes off the road for too long. */
const MOST_WAITING = 3;

/** Looks wherever a button is held, or else where the head points. Taps are taken in turn. */
export class Eyes {
  private waiting: Glance[] = [];
  private looking_s = 0;

  work({ held, pressed, look = "ahead" }: Intent): Look {
    const tapped = pressed.flatMap((action) => GLANCES.filter((glance) => LOOK_KEYS[glance] === action));
    this.waiting = [...this.waiting, ...tapped].slice(0, MOST_WAITING);
    const [current, next] = this.waiting;
    if (!current) {
      return look;
    }
    this.looking_s += TICK_S;
    if (this.looking_s >= GLANCE_S && (next || !held.has(LOOK_KEYS[current]))) {
      this.waiting.shift();
      this.looking_s = 0;
    }
    return current;
  }
}
