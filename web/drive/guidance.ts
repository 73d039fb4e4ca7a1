import { roadItemInHand } from "../core/items";
import type { Car, Conditions, Content, Points, Status, View } from "../core/types";
import type { Venue } from "./venue";

export type Hint =
  | "door"
  | "belt"
  | "neutralToStart"
  | "start"
  | "clutchForGear"
  | "stopForGear"
  | "gearManual"
  | "gearAutomatic"
  | "parkingBrake"
  | "blocked"
  | "creep"
  | "accelerate"
  | "mirrors"
  | "headlamps"
  | "changeUp"
  | "changeDown";

/** Well within what the examiner allows. */
const GOOD_RPM = { least: 1150, most: 2400 };

/** What stands between the driver and moving, or else what would help. The mock test gives no hints. */
export function hintFor(view: View, venue: Venue, creeping: boolean, mirrorsDown: boolean): Hint | undefined {
  const { car, status } = view;
  if (status.mode === "test" || car.controls.whereabouts !== "seated") {
    return undefined;
  }
  return status.subject === "road" ? roadHint(view, venue, creeping) : yardHint(view, creeping, mirrorsDown);
}

export function needsHeadlamps({ night, weather }: Conditions): boolean {
  return night || weather === "fog";
}

function roadHint({ car, status }: View, { core, room }: Venue, creeping: boolean): Hint | undefined {
  const kind = roadItemInHand(core.content, status)?.kind;
  const parking = kind === "pull-over" && status.current_item !== null;
  if (kind === "walk-round" || parking || (kind === "night-lights" && car.engine_running)) {
    return undefined;
  }
  const { lamps } = car.controls;
  if (needsHeadlamps(room) && car.engine_running && (lamps === "off" || lamps === "position")) {
    return "headlamps";
  }
  return whyNotMoving(car) ?? (creeping ? "accelerate" : gearHint(car));
}

function gearHint({ manual, gear, engine_rpm, controls }: Car): Hint | undefined {
  if (!manual || controls.clutch > 0) {
    return undefined;
  }
  if (engine_rpm > GOOD_RPM.most && Number(gear) < 5) {
    return "changeUp";
  }
  return engine_rpm < GOOD_RPM.least && Number(gear) > 2 ? "changeDown" : undefined;
}

function yardHint({ car, status }: View, creeping: boolean, mirrorsDown: boolean): Hint | undefined {
  const obstacle = whyNotMoving(car);
  if (obstacle || status.verdict !== "undecided") {
    return obstacle;
  }
  if (status.mode === "practice" && !creeping) {
    return "creep";
  }
  if (car.gear === "R") {
    return mirrorsDown ? undefined : "mirrors";
  }
  return status.mode === "free" && creeping ? "accelerate" : undefined;
}

function whyNotMoving({ controls, gear, manual, engine_running, contact }: Car): Hint | undefined {
  const inGear = controls.lever !== "N" && controls.lever !== "P";
  if (controls.door_open) {
    return "door";
  }
  if (!controls.seat_belt) {
    return "belt";
  }
  if (!engine_running) {
    return inGear ? "neutralToStart" : "start";
  }
  if (!inGear) {
    return manual ? "gearManual" : "gearAutomatic";
  }
  if (gear !== controls.lever) {
    return manual && controls.clutch < 1 ? "clutchForGear" : "stopForGear";
  }
  if (controls.parking_brake) {
    return "parkingBrake";
  }
  return contact === "none" ? undefined : "blocked";
}

/** The road to the next item of a mock test in the yard. */
export function wayAhead(content: Content, status: Status): Points | undefined {
  if (status.mode !== "test" || status.subject !== "yard" || status.course === null || !status.examined) {
    return undefined;
  }
  return content.courses[status.course]?.stages.find((stage) => stage.item === status.next_item)?.approach;
}

const BLINK_MS = 380;

/** The phase that every indicator, its lamp on the panel and its tick share. */
export function blinking(): boolean {
  return Math.floor(performance.now() / BLINK_MS) % 2 === 0;
}
