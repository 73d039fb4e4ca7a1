import type { Action } from "../actions";
import { degreesFrom, type Learning } from "./learning";
import type { Readings } from "./readings";
import { wheelTravel } from "./response";
import { GATES, isFree, PEDALS, type WheelSetUp, withButton } from "./set-up";

export type Step =
  | { part: "wheel"; name: "wheel" | "quarter" }
  | { part: "pedals"; name: (typeof PEDALS)[number] }
  | { part: "gates"; name: (typeof GATES)[number] }
  | { part: "buttons"; name: Action };

/** Those that are wanted while both hands are on the wheel. The rest can be chosen afterwards. */
const BUTTONS: Action[] = [
  "signalLeft",
  "signalRight",
  "lookLeft",
  "lookRight",
  "leftMirror",
  "rightMirror",
  "leftShoulder",
  "rightShoulder",
  "parkingBrake",
  "gearUp",
  "gearDown",
];

export const STEPS: Step[] = [
  { part: "wheel", name: "wheel" },
  { part: "wheel", name: "quarter" },
  ...PEDALS.map((name) => ({ part: "pedals", name }) as const),
  ...GATES.map((name) => ({ part: "gates", name }) as const),
  ...BUTTONS.map((name) => ({ part: "buttons", name }) as const),
];

/** Until it has been measured. */
const USUAL_DEGREES = 900;

/** The set-up with this step done, and the device that did it; undefined until the driver has done what it asks. */
export function outcomeOf(
  step: Step,
  before: WheelSetUp,
  learning: Learning,
  readings: Readings,
): { setUp: WheelSetUp; pad: string } | undefined {
  const { steering, pedals, gates, buttons } = before;
  const done = (pad: string, changes: Partial<WheelSetUp>) => ({ pad, setUp: { ...before, ...changes } });
  if (step.name === "wheel") {
    const found = learning.wheel();
    return found && done(found.pad, { steering: { ...found, degrees: USUAL_DEGREES } });
  }
  if (step.part === "wheel") {
    const travel = (steering && wheelTravel(readings, steering)) ?? 0;
    const degrees = degreesFrom(travel);
    // If it now reads left, it was turned to the right first in the step before.
    const sides = steering && travel > 0 ? { full: steering.opposite, opposite: steering.full } : {};
    return steering && degrees
      ? done(steering.pad, { steering: { ...steering, ...sides, degrees } })
      : undefined;
  }
  if (step.part === "pedals") {
    const found = learning.pedal(steering, Object.values(pedals));
    return found && done(found.pad, { pedals: { ...pedals, [step.name]: found } });
  }
  const found = learning.button((travel) => isFree(before, travel));
  if (step.part === "gates") {
    return found && done(found.pad, { gates: { ...gates, [step.name]: found } });
  }
  return found && done(found.pad, { buttons: withButton(buttons, step.name, { ...found, shifted: false }) });
}
