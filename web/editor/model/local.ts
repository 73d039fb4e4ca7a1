// The school's own settings. A draft holds only those that differ from the built-in ones, so that the rest
// follow later versions of the rules. Paths start at `cars` or `rules`, and name a rule or a question by its id.

import type { Draft } from "./draft";
import { type Path, partAt, putAt } from "./paths";
import type { Kit } from "./server";

export function standardAt<T>(kit: Kit, path: Path): T | undefined {
  const step = (part: unknown, key: Path[number]) =>
    Array.isArray(part) ? part.find(({ id }) => id === key) : partAt(part, [key]);
  return path.reduce(step, kit.standard) as T | undefined;
}

/** `undefined`, or the built-in value, puts the setting back. */
export function setLocal(draft: Draft, kit: Kit, path: Path, value: unknown): void {
  draft.local ??= { format: 1 };
  putAt(draft.local, path, value === standardAt(kit, path) ? undefined : value);
  for (let length = path.length - 1; length > 0; length--) {
    const table = path.slice(0, length);
    if (Object.keys(partAt(draft.local, table) ?? {}).length === 0) {
      putAt(draft.local, table, undefined);
    }
  }
}
