import type { Placed, Point } from "../model/draft";
import type { Editing } from "../model/editing";
import { plus, rounded, times } from "../model/vectors";

const NUDGES: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** What a key does, if anything. A field that is being typed in keeps its own keys. */
export function shortcutFor(
  event: KeyboardEvent,
  editing: Editing,
  save: () => void,
): (() => void) | undefined {
  const { key, shiftKey, target } = event;
  const { history, selection, tool } = editing;
  const command = event.ctrlKey || event.metaKey ? key.toLowerCase() : undefined;
  if (command === "s") {
    return () => {
      // Leaving a field is what enters its value.
      (target as HTMLElement).blur();
      save();
    };
  }
  if ((target as Element).closest("input:not([type=checkbox]):not([type=file]), select")) {
    return undefined;
  }
  if (command === "z" || command === "y") {
    return () => (shiftKey || command === "y" ? history.redo() : editing.undo());
  }
  const nudge = NUDGES[key];
  const path = selection.value;
  if (nudge && path) {
    const move = (part: Partial<Placed>) => {
      if (!Array.isArray(part) && part.at) {
        part.at = rounded(plus(part.at, times(nudge, shiftKey ? 1 : 0.1)));
      }
    };
    return () => editing.changePart(path, move, path);
  }
  const plain: Record<string, (() => void) | undefined> = {
    Escape: () => editing.goTo(editing.step.value),
    Enter: tool.value && (() => tool.value?.finish()),
    Delete: () => editing.removeSelection(),
    Backspace: () => editing.removeSelection(),
  };
  return plain[key];
}
