import { useEffect } from "preact/hooks";
import type { Desk } from "../desk";
import type { Microphone } from "../talk/microphone";
import { EVERYBODY } from "../types";

/** By the keys' places, so that they work under a Chinese input method too. */
export function useKeys(desk: Desk, microphone: Microphone): void {
  useEffect(() => {
    const withChosen = (act: (id: number) => void) => () => desk.chosen.value && act(desk.chosen.value.id);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => desk.step(1),
      ArrowUp: () => desk.step(-1),
      Escape: () => desk.choose(EVERYBODY),
      KeyB: withChosen((id) => desk.give({ type: "brake" }, id)),
      KeyR: withChosen(() => {
        desk.sight.value = desk.sight.value === "ride" ? "class" : "ride";
      }),
      KeyT: () => microphone.press(),
    };
    const pressed = (event: KeyboardEvent) => {
      const typing = event.target instanceof Element && event.target.matches("input, select");
      const action = actions[event.code];
      if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) {
        return;
      }
      event.preventDefault();
      if (!event.repeat || event.code.startsWith("Arrow")) {
        action();
      }
    };
    const released = (event: KeyboardEvent) => event.code === "KeyT" && microphone.release();
    const left = () => microphone.release();
    addEventListener("keydown", pressed);
    addEventListener("keyup", released);
    addEventListener("blur", left);
    return () => {
      removeEventListener("keydown", pressed);
      removeEventListener("keyup", released);
      removeEventListener("blur", left);
      left();
    };
  }, [desk, microphone]);
}
