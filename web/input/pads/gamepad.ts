import type { Action } from "../actions";
import { type Device, deviceInUse, type Positions } from "../device";
import { type Glance, LOOK_KEYS } from "../eyes";
import type { Inputs } from "../inputs";
import { ButtonBoard, buttonName, numberOf } from "./button-board";
import { MenuSteps } from "./menu-steps";
import { ANY_GAMEPAD, type Readings, type Travel } from "./readings";
import { pedalTravel } from "./response";
import { GAMEPAD_LAYOUT, gamepadButton, gamepadButtons } from "./set-up";

/** A stick that is let go rests within this. */
const STICK_SLACK = 0.15;
const LOOK_PUSH = 0.6;
export const TRIGGERS = { brake: gamepadButton(6), throttle: gamepadButton(7) };

/** Where the right stick looks, anticlockwise from the right. */
const COMPASS: [Glance, arrow: string][] = [
  ["right", "→"],
  ["right-mirror", "↗"],
  ["inside-mirror", "↑"],
  ["left-mirror", "↖"],
  ["left", "←"],
  ["left-shoulder", "↙"],
  ["instruments", "↓"],
  ["right-shoulder", "↘"],
];

const ANALOGUE_NAMES: Partial<Record<Action, string>> = {
  steerLeft: "LS←",
  steerRight: "LS→",
  throttle: "RT",
  brake: "LT",
  ...Object.fromEntries(COMPASS.map(([glance, arrow]) => [LOOK_KEYS[glance], `RS${arrow}`])),
};

export function printedOnGamepad(button: Travel): string {
  return GAMEPAD_LAYOUT[numberOf(button)]?.[0] ?? String(numberOf(button) + 1);
}

/** A gamepad with the standard layout, which needs no setting up. */
export class StandardGamepad implements Device {
  readonly kind = "gamepad";
  private readonly board: ButtonBoard;
  private readonly menuSteps = new MenuSteps();
  private positions: Positions = {};

  constructor(private readonly inputs: Inputs) {
    this.board = new ButtonBoard(this, inputs);
  }

  nameOf(action: Action): string | undefined {
    return buttonName(gamepadButtons.value, action, printedOnGamepad) ?? ANALOGUE_NAMES[action];
  }

  poll(readings: Readings, heeded: boolean): void {
    const axis = (index: number) => readings.get(ANY_GAMEPAD)?.values.get(`axis ${index}`) ?? 0;
    // Squared, since a trigger's travel is short and most driving needs only the first of a pedal's.
    const throttle = (pedalTravel(readings, TRIGGERS.throttle) ?? 0) ** 2;
    const brake = (pedalTravel(readings, TRIGGERS.brake) ?? 0) ** 2;
    const stick = (-Math.sign(axis(0)) * Math.max(0, Math.abs(axis(0)) - STICK_SLACK)) / (1 - STICK_SLACK);
    this.positions = { throttle, brake, stick, look: lookFor(axis(2), -axis(3)) };

    const { driving } = this.inputs;
    if (driving && Math.max(throttle, brake, Math.abs(stick)) > 0.1) {
      deviceInUse.value = this;
    }
    this.board.poll(readings, gamepadButtons.peek(), heeded);
    this.menuSteps.poll(readings, heeded && !driving);
  }

  read(): Positions {
    return this.positions;
  }
}

function lookFor(right: number, up: number): Glance | undefined {
  const eighths = Math.round(Math.atan2(up, right) / (Math.PI / 4));
  return Math.hypot(right, up) > LOOK_PUSH ? COMPASS[(eighths + 8) % 8]?.[0] : undefined;
}
