import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "../drive/storage";

const FORMAT = 1;

/**
 * A set-up that belongs to the computer, whoever drives on it. `check` is given whatever was stored, and returns
 * what of it can be used.
 */
export function stored<T>(name: string, check: (found: unknown) => T): Signal<T> {
  const key = `controls.${name}`;
  const first = check(unwrap(recall("device", key)));
  const setting = signal(first);
  setting.subscribe((value) => {
    if (value !== first) {
      remember("device", key, JSON.stringify({ format: FORMAT, value }));
    }
  });
  return setting;
}

function unwrap(text: string | null): unknown {
  try {
    const found: unknown = JSON.parse(text ?? "null");
    return fieldsOf(found).format === FORMAT ? fieldsOf(found).value : undefined;
  } catch {
    return undefined;
  }
}

export function fieldsOf(found: unknown): Record<string, unknown> {
  return typeof found === "object" && found !== null ? { ...found } : {};
}
