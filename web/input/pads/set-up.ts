import { ACTIONS, type Action } from "../actions";
import { fieldsOf, stored } from "../stored";
import { ANY_GAMEPAD, sameChannel, type Travel } from "./readings";
import type { WheelTravel } from "./response";

/** While the `shift` button is held, other buttons have second meanings. */
export type Bindable = Action | "shift";
export interface Button extends Travel {
  shifted: boolean;
}
export type ButtonTable = Partial<Record<Bindable, Button>>;

export const PEDALS = ["throttle", "brake", "clutch"] as const;
/** Of an H-shifter. Leaving one selects neutral. */
export const GATES = ["forward", "second", "third", "fourth", "fifth", "reverse"] as const;
export const GATE_NAMES = { forward: "1", second: "2", third: "3", fourth: "4", fifth: "5", reverse: "R" };
export const WHEEL_DEGREES = { least: 90, most: 2880 };

export interface WheelSetUp {
  steering?: WheelTravel;
  pedals: Partial<Record<(typeof PEDALS)[number], Travel>>;
  gates: Partial<Record<(typeof GATES)[number], Travel>>;
  buttons: ButtonTable;
}

export const NO_WHEEL: WheelSetUp = { steering: undefined, pedals: {}, gates: {}, buttons: {} };

/** The standard layout's buttons in order, each with its meaning and its second meaning. */
export const GAMEPAD_LAYOUT: [name: string, first?: Bindable, second?: Action][] = [
  ["A", "creep", "seatBelt"],
  ["B", "parkingBrake", "ignition"],
  ["X", "gearDown", "door"],
  ["Y", "gearUp", "walk"],
  ["LB", "clutch"],
  ["RB", "shift"],
  ["LT"],
  ["RT"],
  ["View", "view", "retry"],
  ["Start", "menu"],
  ["L3", "centre", "horn"],
  ["R3", "mirrors", "lampsOff"],
  ["✚↑", "flash", "highBeam"],
  ["✚↓", "lamps", "lowBeam"],
  ["✚←", "signalLeft", "positionLamps"],
  ["✚→", "signalRight", "hazards"],
];

export function gamepadButton(index: number, shifted = false): Button {
  return { pad: ANY_GAMEPAD, channel: `button ${index}`, rest: 0, full: 1, shifted };
}

export const GAMEPAD_DEFAULTS: ButtonTable = Object.fromEntries(
  GAMEPAD_LAYOUT.flatMap(([, ...meanings], index) =>
    meanings.map((meaning, layer) => [meaning, gamepadButton(index, layer === 1)]),
  ),
);

export const gamepadButtons = stored("gamepad", (found) => (found ? readButtons(found) : GAMEPAD_DEFAULTS));

export const wheelSetUp = stored("wheel", (found): WheelSetUp => {
  const { steering, pedals, gates, buttons } = fieldsOf(found);
  return {
    steering: isWheel(steering) ? steering : undefined,
    pedals: readTravels(pedals, PEDALS),
    gates: readTravels(gates, GATES),
    buttons: readButtons(buttons),
  };
});

/** Whatever had the button before loses it. */
export function withButton(table: ButtonTable, meaning: Bindable, button: Button | undefined): ButtonTable {
  const clashes = (other: Button) =>
    button && overlap(other, button) && (other.shifted === button.shifted || meaning === "shift");
  const kept = Object.entries(table).filter(([name, other]) => name !== meaning && !clashes(other));
  return Object.fromEntries(button ? [...kept, [meaning, button]] : kept);
}

export function travelsOf({ steering, pedals, gates, buttons }: WheelSetUp): Travel[] {
  return [...(steering ? [steering] : []), ...[pedals, gates, buttons].flatMap(Object.values)];
}

/** Whether a control is neither the wheel, nor a pedal, nor a gate of the shifter. */
export function isFree({ steering, pedals, gates }: WheelSetUp, travel: Travel): boolean {
  const axes = [...(steering ? [steering] : []), ...Object.values(pedals)];
  return (
    !axes.some((axis) => sameChannel(axis, travel)) &&
    !Object.values(gates).some((gate) => overlap(gate, travel))
  );
}

/** One channel can be several controls: two pedals, or the directions of a hat. */
export function overlap(one: Travel, other: Travel): boolean {
  return sameChannel(one, other) && Math.abs(one.full - other.full) < 0.25;
}

function isTravel(found: unknown): found is Travel {
  const { pad, channel, rest, full } = fieldsOf(found);
  const named = typeof pad === "string" && typeof channel === "string";
  return named && Number.isFinite(rest) && Number.isFinite(full) && rest !== full;
}

function isWheel(found: unknown): found is WheelTravel {
  const { rest, opposite, degrees } = fieldsOf(found);
  const turns = typeof degrees === "number" && degrees >= WHEEL_DEGREES.least;
  return isTravel(found) && turns && Number.isFinite(opposite) && opposite !== rest;
}

function readTravels(found: unknown, names: readonly string[]): Record<string, Travel> {
  const entries = Object.entries(fieldsOf(found));
  return Object.fromEntries(
    entries.flatMap(([name, travel]) => (names.includes(name) && isTravel(travel) ? [[name, travel]] : [])),
  );
}

function readButtons(found: unknown): ButtonTable {
  const entries = Object.entries(readTravels(found, [...ACTIONS, "shift"]));
  return Object.fromEntries(
    entries.map(([name, travel]) => [name, { ...travel, shifted: fieldsOf(travel).shifted === true }]),
  );
}
