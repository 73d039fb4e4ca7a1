import { useState } from "preact/hooks";
import { controlWords } from "../../i18n/controls";
import { bindKey, keyName, restoreKeys } from "../../input/bindings";
import type { Bindable } from "../../input/pads/set-up";
import { BindingList, useKeyCapture } from "./binding-list";

/** The browser's own, and those that an input method sends in place of a key. */
const UNBINDABLE = /^(Control|Alt|Meta|OS|Unidentified|$)/;

export function KeysPanel() {
  const text = controlWords();
  const [chosen, choose] = useState<Bindable>();
  const bind = (code: string) => {
    if (code === "Escape") {
      choose(undefined);
    } else if (chosen && chosen !== "shift" && !UNBINDABLE.test(code)) {
      bindKey(chosen, code);
      choose(undefined);
    }
  };
  useKeyCapture(chosen && bind);
  return (
    <>
      <div class="about">
        <p class="note">{text.keysNote}</p>
        <button type="button" onClick={restoreKeys}>
          {text.restore}
        </button>
      </div>
      <BindingList
        nameOf={(meaning) => (meaning === "shift" ? undefined : keyName(meaning))}
        fixed={["menu"]}
        withShift={false}
        chosen={chosen}
        choose={choose}
      />
    </>
  );
}
