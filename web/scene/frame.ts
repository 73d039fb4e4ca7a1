import type { Car, Conditions, DrawnUser, Points, SignalState } from "../core/types";
import type { MirrorName } from "./car/mirror-mounts";
import type { Seat } from "./seat";
import type { ViewName } from "./viewpoint";

/** As much of the car that the view follows as can be seen from its seat. */
export type ShownCar = Pick<Car, "manual" | "speed_mps" | "engine_rpm" | "engine_running" | "controls">;

/** One moment in a room, whether it is live, replayed or demonstrated. */
export interface Frame {
  car: ShownCar;
  /** The same car from outside. */
  own: DrawnUser;
  others: DrawnUser[];
  signals: SignalState[];
  nameOf?: (id: number) => string | undefined;
  /** In place of those that the room had when the page was opened. */
  conditions?: Conditions;
  /** Marked with chevrons. */
  way?: Points;
  /** In place of the view in the settings. */
  view?: ViewName;
  /** How far round the car the chase view is turned, anticlockwise. */
  around_rad?: number;
  /** In place of the tilt in the settings. */
  mirrorsDown?: boolean;
}

/** Asked once for each picture. Without a frame, the empty site is shown. */
export type Feed = (elapsed_s: number) => Frame | undefined;

/** A frame, and how this device shows it. */
export interface Picture extends Frame {
  conditions: Conditions;
  view: ViewName;
  mirrorsDown: boolean;
  seat: Seat;
  blink: boolean;
  /** Where on the canvas to repeat a mirror's picture. */
  insets: ReadonlyMap<MirrorName, DOMRect>;
}
