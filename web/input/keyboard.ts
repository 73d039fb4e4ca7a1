import { actionOf, keyName } from "./bindings";
import type { Device } from "./device";
import type { Inputs } from "./inputs";

const KEYBOARD: Device = { kind: "keys", nameOf: keyName };

export function listenToKeys(inputs: Inputs): void {
  addEventListener("keydown", (event) => {
    const action = actionOf(event.code);
    const typing = event.target instanceof HTMLInputElement && event.code !== "Escape";
    if (!action || typing || event.ctrlKey || event.altKey || event.metaKey) {
      return;
    }
    if (inputs.driving) {
      event.preventDefault();
    }
    if (!event.repeat) {
      inputs.press(KEYBOARD, event.code, action, event.timeStamp / 1000);
    }
  });
  addEventListener("keyup", (event) => {
    if (inputs.release(event.code, event.timeStamp / 1000)) {
      // Some browsers would click a focused button as the space bar comes up.
      event.preventDefault();
    }
  });
  // No keyup comes for a key that is let go in another window.
  addEventListener("blur", () => inputs.releaseAll());
}
