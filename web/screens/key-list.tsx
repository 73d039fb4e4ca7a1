import { words } from "../i18n";
import type { en } from "../i18n/en";
import type { Action } from "../input/actions";
import { touchShown } from "../input/touch/shown";
import { Key } from "./widgets";

type Row = [meaning: Exclude<keyof typeof en.keys, "title" | "note" | "retry">, ...actions: Action[]];

const ESSENTIALS: Row[] = [
  ["steer", "steerLeft", "steerRight"],
  ["centre", "centre"],
  ["throttle", "throttle"],
  ["brake", "brake"],
  ["creep", "creep"],
  ["clutch", "clutch"],
  ["direction", "forward", "reverse"],
  ["gears", "second", "fifth"],
  ["parkingBrake", "parkingBrake"],
  ["signal", "signalLeft", "signalRight"],
  ["view", "view"],
];

/** Enough to begin with. A touch screen's controls speak for themselves. */
export function KeyList() {
  return touchShown.value ? null : (
    <aside class="key-list panel" aria-label={words().keys.title}>
      <Rows rows={[...ESSENTIALS, ["menu", "menu"]]} />
      <p class="note">{words().keys.note}</p>
    </aside>
  );
}

/** The same in one line, less what this car and place do not need. */
export function KeyStrip({ manual, onRoad, shown }: { manual: boolean; onRoad: boolean; shown: boolean }) {
  const needless = [!manual && "clutch", !(manual && onRoad) && "gears", onRoad && "centre"];
  return (
    <div class={shown ? "key-strip" : "key-strip faded"}>
      <Rows rows={ESSENTIALS.filter(([meaning]) => !needless.includes(meaning))} />
    </div>
  );
}

function Rows({ rows }: { rows: Row[] }) {
  return (
    <ul>
      {rows.map(([meaning, ...actions]) => (
        <li key={meaning}>
          <span class="caps">
            {actions.map((action) => (
              <Key key={action} action={action} />
            ))}
          </span>
          {words().keys[meaning]}
        </li>
      ))}
    </ul>
  );
}
