import { useLayoutEffect, useMemo } from "preact/hooks";
import { Learning } from "../../input/pads/learning";
import type { Pads } from "../../input/pads/pads";
import { ANY_GAMEPAD } from "../../input/pads/readings";

/**
 * Watches the gamepad in hand, or else all the devices by name, afresh for each `task`. Meanwhile their buttons
 * have no meaning. The component is drawn again at every reading.
 */
export function useLearning(pads: Pads, from: "gamepad" | "wheel", task: unknown): Learning {
  const learning = useMemo(() => new Learning(), [task]);
  const readings = [...pads.readings.value].filter(
    ([name]) => (name === ANY_GAMEPAD) === (from === "gamepad"),
  );
  learning.watch(new Map(readings));
  useLayoutEffect(() => {
    pads.learning = true;
    return () => {
      pads.learning = false;
    };
  }, [pads]);
  return learning;
}
