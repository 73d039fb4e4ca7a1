import { ACTIONS, type Action } from "./actions";
import { fieldsOf, stored } from "./stored";

type KeyTable = Record<Action, readonly string[]>;

/**
 * Keys by their place (`KeyboardEvent.code`), so that no layout or input method moves them. The first of each
 * is the one shown. Ctrl and Alt are left to the browser.
 */
export const DEFAULT_KEYS: KeyTable = {
  steerLeft: ["KeyA", "ArrowLeft"],
  steerRight: ["KeyD", "ArrowRight"],
  centre: ["KeyX"],
  throttle: ["KeyW", "ArrowUp"],
  brake: ["KeyS", "ArrowDown"],
  creep: ["Space"],
  clutch: ["ShiftLeft", "ShiftRight"],
  parkingBrake: ["KeyH"],

  forward: ["KeyF", "Digit1"],
  second: ["Digit2"],
  third: ["Digit3"],
  fourth: ["Digit4"],
  fifth: ["Digit5"],
  reverse: ["KeyR"],
  neutral: ["KeyN"],
  park: ["KeyP"],
  gearUp: ["Equal"],
  gearDown: ["Minus"],

  seatBelt: ["KeyB"],
  ignition: ["KeyI"],
  signalLeft: ["KeyQ"],
  signalRight: ["KeyE"],
  horn: ["KeyG"],
  door: ["KeyO"],
  walk: ["Enter", "NumpadEnter"],

  lamps: ["KeyL"],
  lampsOff: ["Digit7"],
  positionLamps: ["Digit8"],
  lowBeam: ["Digit9"],
  highBeam: ["Digit0"],
  flash: ["KeyJ"],
  hazards: ["KeyK"],

  lookLeft: ["KeyZ"],
  lookRight: ["KeyC"],
  leftMirror: ["Comma"],
  insideMirror: ["Period"],
  rightMirror: ["Slash"],
  leftShoulder: ["BracketLeft"],
  rightShoulder: ["BracketRight"],
  instruments: ["Semicolon"],

  mirrors: ["KeyM"],
  view: ["KeyV"],
  retry: ["KeyT"],
  network: ["KeyU"],
  menu: ["Escape"],
};

/** Only what differs from the defaults is kept, so that a new action still gets its key. */
const changedKeys = stored("keys", (found): Partial<KeyTable> => {
  const valid = (codes: unknown) => Array.isArray(codes) && codes.every((code) => typeof code === "string");
  const fields = fieldsOf(found);
  return Object.fromEntries(ACTIONS.filter((action) => valid(fields[action])).map((a) => [a, fields[a]]));
});

function keysOf(action: Action): readonly string[] {
  return changedKeys.value[action] ?? DEFAULT_KEYS[action];
}

export function actionOf(code: string): Action | undefined {
  return ACTIONS.find((action) => keysOf(action).includes(code));
}

/** An action that loses its only key gets the one given up, so that none is ever left without. */
export function bindKey(action: Action, code: string): void {
  const loser = actionOf(code);
  const changes: Partial<KeyTable> = { [action]: [code] };
  if (loser && loser !== action) {
    const left = keysOf(loser).filter((other) => other !== code);
    changes[loser] = left.length > 0 ? left : keysOf(action);
  }
  changedKeys.value = { ...changedKeys.value, ...changes };
}

export function restoreKeys(): void {
  changedKeys.value = {};
}

const PRINTED: Record<string, string> = {
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
};

/** As printed on the key. */
export function keyName(action: Action): string {
  const [code = ""] = keysOf(action);
  return PRINTED[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num ");
}
