import type { Car, Controls, Gear } from "../core/types";
import type { Action } from "./actions";
import type { Intent } from "./device";
import { TICK_S } from "./travel";

/** A tap on the ignition key turns the starter for up to this long. */
const CRANK_S = 1.2;

const NUMBERED: Partial<Record<Action, Gear>> = { second: "2", third: "3", fourth: "4", fifth: "5" };

/** The lever's places, in the order in which `gearUp` goes through them. */
function gateOf(manual: boolean): Gear[] {
  return manual ? ["R", "N", "1", "2", "3", "4", "5"] : ["P", "R", "N", "D"];
}

/** Works the lever and the switches. */
export class Hands {
  private cranking_s = 0;
  private wantedGear: Gear | undefined;

  work(controls: Controls, car: Car, intent: Intent): void {
    for (const action of intent.pressed) {
      this.wantedGear = leverFor(action, this.wantedGear ?? controls.lever, car.manual) ?? this.wantedGear;
      flick(controls, action);
    }
    // Two keys can be pressed much faster than a pedal goes down.
    const clutchOnItsWay = car.manual && intent.held.has("clutch") && controls.clutch < 1;
    if (this.wantedGear && !clutchOnItsWay) {
      controls.lever = this.wantedGear;
      this.wantedGear = undefined;
    }
    controls.horn = intent.held.has("horn");
    controls.ignition = this.turnKey(controls.ignition, car.engine_running, intent);
  }

  private turnKey(ignition: Controls["ignition"], running: boolean, intent: Intent): Controls["ignition"] {
    if (intent.pressed.includes("ignition")) {
      this.cranking_s = 0;
      return running ? "off" : "start";
    }
    if (ignition !== "start") {
      return ignition;
    }
    this.cranking_s += TICK_S;
    return intent.held.has("ignition") || (!running && this.cranking_s < CRANK_S) ? "start" : "on";
  }
}

function leverFor(action: Action, lever: Gear, manual: boolean): Gear | undefined {
  const gate = gateOf(manual);
  switch (action) {
    case "gearUp":
      return gate[gate.indexOf(lever) + 1];
    case "gearDown":
      return gate[gate.indexOf(lever) - 1];
    case "forward":
      return manual ? "1" : "D";
    case "reverse":
      return "R";
    case "neutral":
      return "N";
    case "park":
      return manual ? "N" : "P";
    default:
      return manual ? NUMBERED[action] : undefined;
  }
}

function flick(controls: Controls, action: Action): void {
  switch (action) {
    case "parkingBrake":
      controls.parking_brake = !controls.parking_brake;
      break;
    case "seatBelt":
      controls.seat_belt = !controls.seat_belt;
      break;
    case "hazards":
      controls.hazards = !controls.hazards;
      break;
    case "signalLeft":
      controls.indicator = controls.indicator === "left" ? "off" : "left";
      break;
    case "signalRight":
      controls.indicator = controls.indicator === "right" ? "off" : "right";
      break;
  }
}
