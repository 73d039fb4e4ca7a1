import type { Action } from "../actions";
import type { Device } from "../device";
import type { Inputs } from "../inputs";
import type { Readings, Travel } from "./readings";
import { isDown } from "./response";
import type { ButtonTable } from "./set-up";

/** What a hint names for a gear that has no button of its own. */
const THROUGH_GEARS: Partial<Record<Action, Action>> = {
  forward: "gearUp",
  second: "gearUp",
  third: "gearUp",
  fourth: "gearUp",
  fifth: "gearUp",
  neutral: "gearDown",
  reverse: "gearDown",
  park: "gearDown",
};

/** Turns a device's buttons, which can only be polled, into presses and releases. */
export class ButtonBoard {
  private down = new Set<string>();

  constructor(
    private readonly device: Device,
    private readonly inputs: Inputs,
  ) {}

  /** A button's meaning is settled as it goes down, so that shift may be let go first. */
  poll(readings: Readings, { shift, ...buttons }: ButtonTable, heeded: boolean): void {
    const shifted = shift !== undefined && isDown(readings, shift);
    const before = this.down;
    this.down = new Set();
    for (const [action, button] of Object.entries(buttons)) {
      const id = `${button.pad} ${button.channel} ${button.full}`;
      if (isDown(readings, button)) {
        this.down.add(id);
        if (heeded && !before.has(id) && button.shifted === shifted) {
          this.inputs.press(this.device, id, action as Action);
        }
      }
    }
    for (const id of before) {
      if (!this.down.has(id)) {
        this.inputs.release(id);
      }
    }
  }
}

export function buttonName(
  table: ButtonTable,
  action: Action,
  printed: (button: Travel) => string,
): string | undefined {
  const button = table[action] ?? table[THROUGH_GEARS[action] ?? action];
  if (!button) {
    return undefined;
  }
  return button.shifted && table.shift ? `${printed(table.shift)}+${printed(button)}` : printed(button);
}

/** From 0. */
export function numberOf({ channel }: Travel): number {
  return Number(channel.split(" ")[1]);
}
