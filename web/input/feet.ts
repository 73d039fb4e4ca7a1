import type { Car, Controls } from "../core/types";
import type { Intent } from "./device";
import { clamp, towards } from "./travel";

// Rates are in full travels of a pedal a second.
const LIFT_RATE = 5;
const STAMP_RATE = 10;
/** A pedal goes quickly to a light pressure, and then slowly on. */
const THROTTLE = { light: 0.18, quick: 1.2, slow: 0.1 };
/** Near a standstill the brake key stops short of what an examiner would call harsh. */
const BRAKE = {
  yard: { light: 0.15, quick: 1.5, slow: 0.6, hardestWhenSlow: 0.45 },
  road: { light: 0.17, quick: 1, slow: 0.12, hardestWhenSlow: 0.3 },
};
/** Less travel than this is a foot at rest. */
const TOUCHED = 0.02;
const SLOW_MPS = 8;
const FEATHERING = { perMps: 0.4, most: 0.2, slack_mps: 0.15 };
const THROUGH_BITE_RATE = { movingOff: 0.22, rolling: 1.2 };

/** Works the pedals, and stands in for the feel of those that are only buttons. */
export class Feet {
  /**
   * The feet hold the car at a walking pace, as a coach teaches: on the brake in an automatic, and at the bite
   * point in a manual. Keys give no feel, so this stands in for it. The accelerator ends it.
   */
  creeping = true;
  private accelerating = false;

  work(controls: Controls, car: Car, intent: Intent): void {
    const { held, throttle = 0, brake = 0 } = intent;
    const braking = held.has("brake") || brake > TOUCHED;
    const emergency = braking && held.has("creep") && Math.abs(car.speed_mps) > 3 * car.creep.speed_mps;
    this.decideOnCreeping(car, intent, emergency);

    const changingGear = car.manual && held.has("clutch");
    if (held.has("throttle") && !braking && !changingGear && !this.creeping) {
      controls.throttle = squeeze(controls.throttle, 1, THROTTLE);
    } else {
      controls.throttle = follow(controls.throttle, changingGear ? 0 : throttle, intent);
    }
    if (emergency) {
      controls.brake = towards(controls.brake, 1, STAMP_RATE);
    } else if (held.has("brake")) {
      controls.brake = squeezeBrake(controls.brake, car);
    } else {
      controls.brake = follow(controls.brake, Math.max(brake, this.creeping ? feathering(car) : 0), intent);
    }
    if (car.manual) {
      const floored = held.has("clutch") || (braking && this.creeping);
      controls.clutch =
        intent.clutch ?? (floored ? towards(controls.clutch, 1, STAMP_RATE) : this.letIn(controls, car));
    }
  }

  private decideOnCreeping(car: Car, intent: Intent, emergency: boolean): void {
    const { pressed, throttle = 0, realPedals, clutch } = intent;
    const wasAccelerating = this.accelerating;
    this.accelerating = throttle > TOUCHED;
    if (car.manual ? clutch !== undefined : realPedals) {
      this.creeping = false;
    } else if (pressed.includes("creep") && !emergency) {
      this.creeping = !this.creeping;
    } else if (pressed.includes("throttle") || (this.accelerating && !wasAccelerating)) {
      this.creeping = false;
    }
  }

  private letIn({ clutch, throttle }: Controls, car: Car): number {
    if (car.gear === "N") {
      return towards(clutch, 0, LIFT_RATE);
    }
    const speed_mps = Math.abs(car.speed_mps);
    const nearlyStill = speed_mps < 0.7 * car.creep.speed_mps && throttle === 0;
    const bite = car.creep.clutch;
    // A pedal that is already up stays up, so braking to a stop without it stalls the engine.
    if (this.creeping || clutch > bite + 0.01 || (nearlyStill && clutch > 0)) {
      return towards(clutch, bite, LIFT_RATE);
    }
    const { movingOff, rolling } = THROUGH_BITE_RATE;
    return towards(clutch, 0, speed_mps < 3 * car.creep.speed_mps ? movingOff : rolling);
  }
}

/** A trigger or a thumb can jump as no foot does. */
function follow(pedal: number, wanted: number, { realPedals }: Intent): number {
  return realPedals ? wanted : towards(pedal, wanted, LIFT_RATE);
}

function squeezeBrake(pedal: number, car: Car): number {
  const feel = car.on_road ? BRAKE.road : BRAKE.yard;
  return squeeze(pedal, Math.abs(car.speed_mps) < SLOW_MPS ? feel.hardestWhenSlow : 1, feel);
}

function squeeze(pedal: number, limit: number, { light, quick, slow }: typeof THROTTLE): number {
  return towards(pedal, limit, pedal < light ? quick : slow);
}

/** An automatic creeps against the brake. A manual needs it only downhill. */
function feathering(car: Car): number {
  const from_mps = car.creep.speed_mps + (car.manual ? 1 : -1) * FEATHERING.slack_mps;
  return clamp(FEATHERING.perMps * (Math.abs(car.speed_mps) - from_mps), 0, FEATHERING.most);
}
