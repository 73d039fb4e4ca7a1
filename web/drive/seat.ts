import { signal } from "@preact/signals";
import { type Seat, seatFrom, USUAL_SEAT } from "../scene/seat";
import { recall, remember } from "./storage";

const FORMAT = 1;

function recallSeat(): Seat {
  try {
    const stored = JSON.parse(recall("device", "seat") ?? "{}");
    return stored.format === FORMAT ? seatFrom(stored) : USUAL_SEAT;
  } catch {
    return USUAL_SEAT;
  }
}

export const seat = signal(recallSeat());

/** The change is kept on the device. */
export function adjustSeat(change: Partial<Seat>): void {
  seat.value = seatFrom({ ...seat.value, ...change });
  remember("device", "seat", JSON.stringify({ format: FORMAT, ...seat.value }));
}
