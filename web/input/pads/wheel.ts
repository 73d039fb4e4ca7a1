import type { Car } from "../../core/types";
import { words } from "../../i18n";
import type { Action } from "../actions";
import { type Device, deviceInUse, type Positions } from "../device";
import type { Inputs } from "../inputs";
import { ButtonBoard, buttonName, numberOf } from "./button-board";
import type { Readings, Travel } from "./readings";
import { isDown, pedalTravel, steeringFor, wheelTravel } from "./response";
import { GATE_NAMES, GATES, PEDALS, wheelSetUp } from "./set-up";

/** A wheel or pedal that moves by this much of its travel has been taken hold of. */
const NUDGE = 0.03;
/** A hat reports its direction on one axis, clockwise from -1, and rests beyond 1. */
const HAT_ARROWS = "↑↗→↘↓↙←↖";

export function printedOnWheel(button: Travel): string {
  const number = numberOf(button) + 1;
  if (button.channel.startsWith("button")) {
    return words().wheel.button(number);
  }
  return button.rest > 1.01
    ? `✚${HAT_ARROWS.charAt(Math.round((button.full + 1) * 3.5))}`
    : words().wheel.axis(number);
}

/** The wheel, pedals, shifter and buttons that have been set up on this computer, on however many devices. */
export class Wheel implements Device {
  readonly kind = "wheel";
  private readonly board: ButtonBoard;
  private readings: Readings = new Map();
  private lastNudged: number[] = [];
  private gate: Action | undefined;

  constructor(
    private readonly inputs: Inputs,
    private readonly turnsToLock: (car: Car) => number,
  ) {
    this.board = new ButtonBoard(this, inputs);
  }

  nameOf(action: Action): string | undefined {
    const { steering, pedals, gates, buttons } = wheelSetUp.value;
    const text = words().wheel;
    const pedal = PEDALS.find((name) => name === action && pedals[name]);
    if (pedal) {
      return words().hud.pedals[pedal];
    }
    if (steering && (action === "steerLeft" || action === "steerRight")) {
      return text[action];
    }
    const gate = GATES.find((name) => name === action && gates[name]);
    if (gate || (action === "neutral" && gates.forward)) {
      return text.gate(gate ? GATE_NAMES[gate] : "N");
    }
    return buttonName(buttons, action, printedOnWheel);
  }

  poll(readings: Readings, heeded: boolean): void {
    const { steering, pedals, gates, buttons } = wheelSetUp.peek();
    this.readings = readings;
    this.board.poll(readings, buttons, heeded);
    if (!this.inputs.driving) {
      return;
    }
    const travels = [
      steering && wheelTravel(readings, steering),
      ...PEDALS.map((name) => this.pedal(pedals[name])),
    ];
    if (travels.some((travel = 0, index) => Math.abs(travel - (this.lastNudged[index] ?? 0)) > NUDGE)) {
      this.lastNudged = travels.map((travel) => travel ?? 0);
      deviceInUse.value = this;
    }
    const gate = GATES.find((name) => gates[name] && isDown(readings, gates[name]));
    if (gate !== this.gate) {
      this.gate = gate;
      this.inputs.press(this, "shifter", gate ?? "neutral");
      this.inputs.release("shifter");
    }
  }

  read(car: Car): Positions {
    const { steering: wheel, pedals } = wheelSetUp.peek();
    const travel = wheel && wheelTravel(this.readings, wheel);
    const brake = this.pedal(pedals.brake);
    return {
      steering:
        wheel && travel !== undefined
          ? steeringFor(travel, wheel.degrees, 720 * this.turnsToLock(car))
          : undefined,
      throttle: this.pedal(pedals.throttle),
      brake,
      clutch: this.pedal(pedals.clutch),
      realPedals: brake !== undefined,
    };
  }

  private pedal(travel: Travel | undefined): number | undefined {
    return travel && pedalTravel(this.readings, travel);
  }
}
