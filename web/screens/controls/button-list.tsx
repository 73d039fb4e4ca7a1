import { useLayoutEffect, useState } from "preact/hooks";
import type { Device } from "../../input/device";
import type { Pads } from "../../input/pads/pads";
import { sameChannel, type Travel } from "../../input/pads/readings";
import { type Bindable, type ButtonTable, withButton } from "../../input/pads/set-up";
import { BindingList, useKeyCapture } from "./binding-list";
import { useLearning } from "./use-learning";

interface ButtonListProps {
  pads: Pads;
  device: Device;
  table: ButtonTable;
  change: (table: ButtonTable) => void;
  printed: (button: Travel) => string;
  /** What its wheel, sticks or pedals do. */
  fixed: readonly Bindable[];
  /** Whether a control is one that a meaning may be given to. */
  free: (travel: Travel) => boolean;
}

/** A gamepad's or a wheel's buttons, any of which can be given another meaning. */
export function ButtonList(props: ButtonListProps) {
  const { device, table, printed, fixed } = props;
  const [chosen, choose] = useState<Bindable>();
  // A gear with no button is reached through the others, which is no binding of its own.
  const nameOf = (meaning: Bindable) => {
    if (meaning === "shift") {
      return table.shift && printed(table.shift);
    }
    const name = device.nameOf(meaning);
    const borrowed = !table[meaning] && [device.nameOf("gearUp"), device.nameOf("gearDown")].includes(name);
    return borrowed ? undefined : name;
  };
  return (
    <>
      <BindingList nameOf={nameOf} fixed={fixed} withShift chosen={chosen} choose={choose} />
      {chosen && <AwaitButton {...props} meaning={chosen} done={() => choose(undefined)} />}
    </>
  );
}

function AwaitButton(props: ButtonListProps & { meaning: Bindable; done: () => void }) {
  const { pads, device, table, change, free, meaning, done } = props;
  const learning = useLearning(pads, device.kind === "gamepad" ? "gamepad" : "wheel", meaning);
  const shift = meaning === "shift" ? undefined : table.shift;
  const found = learning.button((travel) => free(travel) && !(shift && sameChannel(travel, shift)));
  useLayoutEffect(() => {
    if (found) {
      change(
        withButton(table, meaning, { ...found, shifted: shift !== undefined && learning.sawDown(shift) }),
      );
      done();
    }
  });
  useKeyCapture((code) => {
    if (code === "Delete" || code === "Backspace") {
      change(withButton(table, meaning, undefined));
    }
    done();
  });
  return null;
}
