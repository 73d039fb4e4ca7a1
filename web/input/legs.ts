import type { Car, Controls, Whereabouts } from "../core/types";
import type { Intent } from "./device";

const ONWARDS: Record<Whereabouts, Whereabouts> = {
  seated: "seated",
  "at-door": "behind",
  behind: "far-side",
  "far-side": "in-front",
  "in-front": "at-door",
};
const STANDING_MPS = 0.05;

/** Where the walk key would take the driver: through the door if that is open, and otherwise round the car. */
export function nextPlace({ whereabouts, door_open }: Controls, { speed_mps }: Car): Whereabouts {
  if (door_open && whereabouts === "seated") {
    return Math.abs(speed_mps) < STANDING_MPS ? "at-door" : "seated";
  }
  return door_open && whereabouts === "at-door" ? "seated" : ONWARDS[whereabouts];
}

export function withinReachOfDoor({ whereabouts }: Controls): boolean {
  return whereabouts === "seated" || whereabouts === "at-door";
}

/** Works the door, and takes the driver in, out and round the car. */
export function walk(controls: Controls, car: Car, { pressed }: Intent): void {
  for (const action of pressed) {
    if (action === "door" && withinReachOfDoor(controls)) {
      controls.door_open = !controls.door_open;
    } else if (action === "walk") {
      controls.whereabouts = nextPlace(controls, car);
      controls.seat_belt &&= controls.whereabouts === "seated";
    }
  }
}
