import { Vector3 } from "three";
import type { BodyLines } from "./car/lines";

/** Each adjustment's least, usual and greatest value. Mirrors are turned from where a coach would set them. */
export const SEAT_RANGES = {
  ahead_cm: [-12, 0, 12],
  up_cm: [-7, 0, 7],
  left_out_deg: [-10, 0, 10],
  left_down_deg: [-10, 0, 10],
  right_out_deg: [-10, 0, 10],
  right_down_deg: [-10, 0, 10],
  inner_out_deg: [-6, 0, 6],
  inner_down_deg: [-6, 0, 6],
  /** Across the screen. */
  field_deg: [60, 98, 115],
} as const;

/** How a driver has set up their seat, mirrors and screen. */
export type Seat = Record<keyof typeof SEAT_RANGES, number>;

/** Takes what it can from anything: a value that is missing or no number is the usual one. */
export function seatFrom(values: Partial<Record<string, unknown>>): Seat {
  const entries = Object.entries(SEAT_RANGES).map(([name, [least, usual, greatest]]) => {
    const value = values[name];
    return [name, typeof value === "number" ? Math.min(Math.max(value, least), greatest) : usual];
  });
  return Object.fromEntries(entries);
}

export const USUAL_SEAT = seatFrom({});

/** In the car's coordinates. */
export function eyeOf(lines: BodyLines, seat: Seat): Vector3 {
  return new Vector3(seat.ahead_cm / 100, 0, seat.up_cm / 100).add(lines.eye);
}
