import { signal } from "@preact/signals";
import type { Car, Look } from "../core/types";
import type { Action } from "./actions";

/** Where a device has put the controls that it can place exactly. What it leaves out is worked by actions. */
export interface Positions {
  /** From -1 (full right) to 1. */
  steering?: number;
  /** A sprung stick, from -1 (right) to 1. It winds the wheel as the keys do, but by degrees. */
  stick?: number;
  /** Pedals run from 0 (released) to 1. */
  throttle?: number;
  brake?: number;
  clutch?: number;
  /** They are under the driver's feet, so nothing need stand in for their feel. */
  realPedals?: boolean;
  /** Where the head points. It counts from any device, and a look that is asked for by a button comes first. */
  look?: Look;
}

/** What the driver wants during one tick. A tap that was over before the tick still counts as held in it. */
export interface Intent extends Positions {
  held: ReadonlySet<Action>;
  pressed: readonly Action[];
}

export interface Device {
  readonly kind: "keys" | "gamepad" | "wheel" | "touch" | "headset";
  /** What a hint calls the control for an action, if this device has one. */
  nameOf(action: Action): string | undefined;
  /** Called once a tick. */
  read?(car: Car): Positions;
}

/** The device that last drove the car: its positions count, and hints name its controls. */
export const deviceInUse = signal<Device | undefined>(undefined);
