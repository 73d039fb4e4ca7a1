import type { Readings } from "./readings";
import { isDown } from "./response";
import { gamepadButton } from "./set-up";

/** By the button's place in the standard layout. */
const STEPS: [button: number, step: () => void][] = [
  [0, clickFocused],
  [12, () => moveFocus(-1)],
  [14, () => moveFocus(-1)],
  [13, () => moveFocus(1)],
  [15, () => moveFocus(1)],
];

/** Lets a gamepad work whatever dialog is open: the cross moves through its buttons, and A presses one. */
export class MenuSteps {
  private down: boolean[] = [];

  poll(readings: Readings, heeded: boolean): void {
    const before = this.down;
    this.down = STEPS.map(([button]) => isDown(readings, gamepadButton(button)));
    for (const [index, [, step]] of STEPS.entries()) {
      if (heeded && this.down[index] && !before[index]) {
        step();
      }
    }
  }
}

function moveFocus(by: number): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("[role=dialog] button:enabled")];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  const next = at < 0 ? 0 : (at + by + buttons.length) % buttons.length;
  // Browsers mark the focus only when a keyboard has moved it.
  document.documentElement.classList.add("stepping");
  buttons[next]?.focus();
}

function clickFocused(): void {
  if (
    document.activeElement?.closest("[role=dialog]") &&
    document.activeElement instanceof HTMLButtonElement
  ) {
    document.activeElement.click();
  }
}
