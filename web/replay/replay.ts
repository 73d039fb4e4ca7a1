import { computed, signal } from "@preact/signals";
import type { Keyframe, Playback } from "../core/playback";
import type { Content, Sheet } from "../core/types";
import type { Frame } from "../scene/frame";
import type { ViewName } from "../scene/viewpoint";
import { Transport } from "../watching/transport";
import { lastBy, Trail } from "./trail";

/** A fault is shown from this long before it. */
const RUN_UP_S = 4;
/** And stays picked out for this long after. */
const AFTERMATH_S = 2;

/** One stored attempt, and where its watcher has got to. */
export class Replay {
  readonly transport: Transport;
  readonly trail: Trail;
  readonly view = signal<ViewName>("chase");
  /** How far round the car the chase view is turned. */
  readonly around_deg = signal(0);
  /** The index of the fault that is about to happen, or just has. -1 for none. */
  readonly faultInHand = computed(() => {
    const time_s = this.transport.time_s.value;
    const near = this.sheet.faults.map(
      ({ t_s }) => time_s >= t_s - RUN_UP_S - 0.01 && time_s <= t_s + AFTERMATH_S,
    );
    return near.indexOf(true);
  });

  constructor(
    readonly sheet: Sheet,
    readonly content: Content,
    readonly playback: Playback,
  ) {
    this.transport = new Transport(playback.duration_s);
    this.trail = new Trail(playback.keyframes, sheet.faults);
  }

  /** The last keyframe by the time on the screens. */
  keyframe(): Keyframe | undefined {
    return this.playback.keyframes[lastBy(this.playback.keyframes, this.transport.time_s.value)];
  }

  /** Plays the run-up to one of the sheet's faults. */
  showFault(index: number): void {
    const fault = this.sheet.faults[index];
    if (fault) {
      this.transport.seek(fault.t_s - RUN_UP_S);
      this.transport.playing.value = true;
    }
  }

  /** Pauses at the very moment of the next fault, or with `way` -1 of the last. */
  stepToFault(way: 1 | -1): void {
    const now_s = this.transport.now();
    const times = this.sheet.faults.map(({ t_s }) => Math.min(t_s, this.playback.duration_s));
    const beyond = times.filter((time_s) => way * (time_s - now_s) > 0);
    if (beyond.length > 0) {
      this.holdAt(way > 0 ? Math.min(...beyond) : Math.max(...beyond));
    }
  }

  holdAt(time_s: number): void {
    this.transport.playing.value = false;
    this.transport.seek(time_s);
  }

  frame(): Frame | undefined {
    const { playback } = this;
    const time_s = this.transport.now();
    const [own, ...others] = playback.users(time_s);
    this.trail.showAt(time_s);
    return (
      own && {
        car: playback.car(time_s),
        own,
        others,
        signals: playback.signals(time_s),
        conditions: playback.conditions,
        view: this.view.peek(),
        around_rad: (this.around_deg.peek() * Math.PI) / 180,
        mirrorsDown: this.sheet.subject === "yard",
      }
    );
  }
}
