import { useLayoutEffect } from "preact/hooks";
import { controlWords } from "../../i18n/controls";
import { ACTION_GROUPS, type ActionGroup } from "../../input/actions";
import type { Bindable } from "../../input/pads/set-up";

interface BindingListProps {
  nameOf: (meaning: Bindable) => string | undefined;
  /** Shown, but not to be changed. */
  fixed: readonly Bindable[];
  withShift: boolean;
  /** The row that is waiting for its key or button. */
  chosen: Bindable | undefined;
  choose: (meaning: Bindable | undefined) => void;
}

/** Every action, with its control on one device. */
export function BindingList({ nameOf, fixed, withShift, chosen, choose }: BindingListProps) {
  const text = controlWords();
  const rowsOf = (group: ActionGroup): Bindable[] => [
    ...ACTION_GROUPS[group],
    ...(group === "other" && withShift ? (["shift"] as const) : []),
  ];
  return (
    <div class="bindings">
      {(Object.keys(ACTION_GROUPS) as ActionGroup[]).map((group) => (
        <section key={group}>
          <h3>{text.groups[group]}</h3>
          {rowsOf(group).map((meaning) => {
            const name = nameOf(meaning);
            return (
              <button
                type="button"
                key={meaning}
                disabled={fixed.includes(meaning)}
                aria-pressed={meaning === chosen}
                onClick={() => choose(meaning === chosen ? undefined : meaning)}
              >
                {text.actions[meaning]}
                {meaning === chosen ? <em>{text.press}</em> : name && <kbd>{name}</kbd>}
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}

/** Takes every key from the rest of the page while there is a listener. */
export function useKeyCapture(listener: ((code: string) => void) | undefined): void {
  useLayoutEffect(() => {
    if (!listener) {
      return;
    }
    const take = (event: KeyboardEvent) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      // The space bar would otherwise press the row again as it comes up.
      (document.activeElement?.closest("[role=dialog]") as HTMLElement | null)?.focus({
        preventScroll: true,
      });
      listener(event.code);
    };
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  });
}
