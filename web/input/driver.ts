import type { Car, Controls } from "../core/types";
import type { Intent } from "./device";
import { Eyes } from "./eyes";
import { Feet } from "./feet";
import { Hands } from "./hands";
import { LampSwitch } from "./lamp-switch";
import { walk } from "./legs";
import { Steering } from "./steering";

const NOTHING: Intent = { held: new Set(), pressed: [] };

/** All that a driver keeps in mind from one tick to the next, from when the room last placed the car. */
function takeOver({ placements, controls }: Car) {
  return {
    placements,
    controls: { ...controls },
    steering: new Steering(),
    hands: new Hands(),
    lamps: new LampSwitch(controls.lamps),
    feet: new Feet(),
    eyes: new Eyes(),
  };
}

/** Turns what the devices ask for into the positions of a car's controls. */
export class Driver {
  private seat: ReturnType<typeof takeOver> | undefined;

  get creeping(): boolean {
    return this.seat?.feet.creeping ?? true;
  }

  /** Call once a tick. */
  work(car: Car, intent: Intent): Controls {
    if (this.seat?.placements !== car.placements) {
      this.seat = takeOver(car);
    }
    const { controls, steering, hands, lamps, feet, eyes } = this.seat;
    controls.look = eyes.work(intent);
    walk(controls, car, intent);
    const inCabin = controls.whereabouts === "seated" ? intent : NOTHING;
    controls.steering = steering.steer(controls.steering, car, inCabin);
    controls.lamps = lamps.work(inCabin);
    hands.work(controls, car, inCabin);
    feet.work(controls, car, inCabin);
    return { ...controls };
  }
}
